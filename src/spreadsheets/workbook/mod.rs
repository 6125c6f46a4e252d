//! Excel workbooks.

mod cell;
mod read;
mod write;

pub use read::{MAX_INFLATED_BYTES, read};
pub use write::write;
