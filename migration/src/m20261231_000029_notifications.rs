//! Notifications, which of them each member wants, and when each is next reminded to train.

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
                big_integer_null("comment_id"),
                instant("created_at"),
                instant_null("stale_at"),
                instant_null("happens_at"),
                instant_null("read_at"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("author_id", "members")
        .owned_by("comment_id", "comments")
        .unique(&["key", "member_id"])
        .index(&["member_id", "id"])
        .index(&["member_id", "read_at"])
        .index(&["author_id"])
        .index(&["comment_id"])
        .index(&["created_at"]),
        table(
            "notification_preferences",
            [pk_uuid("member_id"), text("preferences")],
        )
        .owned_by("member_id", "members"),
        table(
            "training_reminders",
            [
                pk_uuid("member_id"),
                instant("due_at"),
                date_null("unanswered_since"),
                boolean("is_stopped"),
            ],
        )
        .owned_by("member_id", "members")
        .index(&["due_at"]),
    ]
}
