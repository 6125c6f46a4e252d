//! What members are told, and how it reaches them.

pub mod announcements;
pub mod delivery;
pub mod list;
