//! Steps and records that a coach saw, and who appears on the club's board.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![]
}
