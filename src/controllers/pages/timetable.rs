//! The staff's timetable.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
