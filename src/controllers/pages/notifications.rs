//! A member's notifications.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
