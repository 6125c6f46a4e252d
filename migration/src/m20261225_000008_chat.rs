//! Conversations with the assistant, and the answers published from them.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "chat_conversations",
            [
                uuid("id").primary_key().take(),
                uuid_null("member_id"),
                boolean("is_private"),
                instant("updated_at"),
            ],
        )
        .owned_by("member_id", "members")
        .index(&["member_id"])
        .index(&["updated_at"]),
        table(
            "chat_turns",
            [
                big_pk_auto("id"),
                uuid("conversation_id"),
                integer("number"),
                text("message"),
                text("status"),
                text_null("reply"),
                text_null("failure"),
                text_null("user_agent"),
                instant("asked_at"),
                instant_null("reviewed_at"),
            ],
        )
        .owned_by("conversation_id", "chat_conversations")
        .unique(&["conversation_id", "number"])
        .index(&["asked_at"]),
        table(
            "chat_address_keys",
            [date("day").primary_key().take(), text("secret")],
        ),
        table(
            "published_answers",
            [
                big_pk_auto("id"),
                text("question"),
                text("answer"),
                instant("created_at"),
                instant("updated_at"),
            ],
        ),
    ]
}
