//! The timetable, bookings, class mode and test days.

pub mod board;
pub mod bookings;
pub mod rolls;
pub mod timetable;
