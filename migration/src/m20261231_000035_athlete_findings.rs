//! What was last found about each member of a large club, for the coach's view.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    let columns = [
        uuid("member_id").primary_key().take(),
        text_null("state"),
        big_integer_null("priority"),
        instant("due_at"),
    ];
    vec![
        table("athlete_findings", columns)
            .owned_by("member_id", "members")
            .index(&["state"])
            .index(&["priority", "member_id"])
            .index(&["due_at"]),
    ]
}
