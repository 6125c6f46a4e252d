//! What staff tell many members at once.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
