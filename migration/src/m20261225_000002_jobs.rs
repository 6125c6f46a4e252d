//! The outbox of background jobs, and the starter content that has been loaded.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "outbox_jobs",
            [
                big_pk_auto("id"),
                text("name"),
                text("lane"),
                text("arguments"),
                uuid_null("member_id"),
                integer("tries"),
                instant_null("due_at"),
                text_null("last_error"),
                instant("created_at"),
            ],
        )
        .owned_by("member_id", "members")
        .index(&["lane", "due_at"])
        .index(&["member_id"]),
        table(
            "starter_loads",
            [text("name").primary_key().take(), instant("loaded_at")],
        ),
    ]
}
