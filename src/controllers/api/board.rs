//! The club's board.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
