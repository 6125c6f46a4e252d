//! Notifications, and which of them each member wants.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "notifications",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                text("kind"),
                text("title"),
                text("text"),
                text("path"),
                text_null("key"),
                uuid_null("author_id"),
                instant("created_at"),
                instant_null("stale_at"),
                instant_null("read_at"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("author_id", "members")
        .unique(&["member_id", "key"])
        .index(&["member_id", "id"])
        .index(&["author_id"]),
    ]
}
