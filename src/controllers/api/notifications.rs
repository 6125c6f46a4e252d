//! A member's notifications, and which they want.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
