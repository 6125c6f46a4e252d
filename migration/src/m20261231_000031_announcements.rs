//! What staff tell many members at once.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "announcements",
            [
                big_pk_auto("id"),
                uuid_null("author_id"),
                text("audience"),
                big_integer_null("program_id"),
                big_integer_null("class_id"),
                text("audience_label"),
                text("text"),
                big_integer("recipients_count"),
                instant("created_at"),
                instant_null("sent_at"),
                instant_null("withdrawn_at"),
            ],
        )
        .references("author_id", "members", ForeignKeyAction::SetNull)
        .references("program_id", "programs", ForeignKeyAction::SetNull)
        .references("class_id", "classes", ForeignKeyAction::SetNull)
        .index(&["author_id", "created_at"])
        .index(&["program_id"])
        .index(&["class_id"])
        .index(&["created_at"]),
        table(
            "announcement_recipients",
            [
                big_pk_auto("id"),
                big_integer("announcement_id"),
                uuid("member_id"),
                instant_null("read_at"),
            ],
        )
        .owned_by("announcement_id", "announcements")
        .owned_by("member_id", "members")
        .unique(&["announcement_id", "member_id"])
        .index(&["member_id"]),
    ]
}
