//! Applause for a friend's training, and who stays out of friends' activity.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![]
}
