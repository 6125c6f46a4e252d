//! What class mode takes to the park, and what it brings back.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
}
