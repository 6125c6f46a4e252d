//! The browsers to which notifications are pushed.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "push_subscriptions",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                text("login_hash"),
                text("endpoint"),
                text("p256dh"),
                text("auth"),
                instant("created_at"),
            ],
        )
        .owned_by("member_id", "members")
        .references_key(
            "login_hash",
            ("logins", "token_hash"),
            ForeignKeyAction::Cascade,
        )
        .unique(&["endpoint"])
        .index(&["member_id"])
        .index(&["login_hash"]),
    ]
}
