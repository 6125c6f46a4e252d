//! Ladders, the coach's view, imports and the calendar feed.

mod absences;
pub mod calendar;
mod coach_view;
mod histories;
pub mod imports;
mod ladders;
mod large_club;

use crate::support::Value;

/// The value at `pointer` in each item of an array.
fn each(items: &Value, pointer: &str) -> Value {
    let items = items.as_array().unwrap().iter();
    items
        .map(|item| item.pointer(pointer).unwrap().clone())
        .collect()
}
