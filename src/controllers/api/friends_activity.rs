//! What friends have trained, and applause.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
