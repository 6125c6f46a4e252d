//! The timetable, as staff write it.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
