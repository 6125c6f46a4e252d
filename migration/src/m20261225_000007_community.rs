//! Avatars, objectives, friendships and messages.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table("avatars", [pk_uuid("member_id"), blob("jpeg")]).owned_by("member_id", "members"),
        table(
            "objectives",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                text("title"),
                text_null("description"),
                text("status"),
                date_null("due_date"),
                instant("created_at"),
                instant("updated_at"),
            ],
        )
        .owned_by("member_id", "members")
        .index(&["member_id"]),
        // The pair is sorted, so that its unique index allows two members one friendship.
        table(
            "friendships",
            [
                big_pk_auto("id"),
                uuid("first_id"),
                uuid("second_id")
                    .check(Expr::col("first_id").lt(Expr::col("second_id")))
                    .take(),
                uuid("requester_id"),
                instant("requested_at"),
                instant_null("accepted_at"),
            ],
        )
        .owned_by("first_id", "members")
        .owned_by("second_id", "members")
        .unique(&["first_id", "second_id"])
        .index(&["second_id"]),
        table(
            "blocks",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                uuid("blocked_id"),
                instant("created_at"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("blocked_id", "members")
        .unique(&["member_id", "blocked_id"])
        .index(&["blocked_id"]),
        table(
            "messages",
            [
                big_pk_auto("id"),
                uuid("sender_id"),
                uuid("recipient_id"),
                uuid_null("client_id"),
                text("body"),
                instant("sent_at"),
                boolean("is_read"),
            ],
        )
        .owned_by("sender_id", "members")
        .owned_by("recipient_id", "members")
        .unique(&["sender_id", "client_id"])
        .index(&["sender_id", "recipient_id", "id"])
        .index(&["recipient_id", "is_read", "sender_id"]),
    ]
}
