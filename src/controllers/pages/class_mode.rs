//! Running a class from a coach's phone.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
