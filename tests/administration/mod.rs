//! The admin's view of the club: its activity and its members.

mod activity;
mod members;

use crate::support::Value;

/// One field of each item of a page, named by a JSON pointer.
fn each(paged: &Value, pointer: &str) -> Vec<Value> {
    let items = paged["items"].as_array().unwrap().iter();
    items
        .map(|item| item.pointer(pointer).unwrap().clone())
        .collect()
}
