//! What is left of a long change to a member's history.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    let columns = [big_pk_auto("id"), uuid("member_id"), text("work")];
    vec![
        table("history_slices", columns)
            .owned_by("member_id", "members")
            .index(&["member_id", "id"]),
    ]
}
