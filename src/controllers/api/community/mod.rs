//! What members have to do with each other.

mod blocks;
mod conversations;
mod friendships;
mod people;

use crate::controllers::prelude::Routes;

pub fn routes() -> Routes {
    Routes::new().merge_all(vec![
        blocks::routes(),
        conversations::routes(),
        friendships::routes(),
        people::routes(),
    ])
}
