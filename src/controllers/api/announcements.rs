//! The announcements that a member got.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
