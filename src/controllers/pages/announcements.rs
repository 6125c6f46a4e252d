//! Writing and reading announcements.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
