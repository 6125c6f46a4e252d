//! The coming classes, and booking one.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
