//! Steps and records that a coach saw.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
