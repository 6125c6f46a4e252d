//! The browsers to which notifications are pushed.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
