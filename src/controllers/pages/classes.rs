//! A member's classes.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
