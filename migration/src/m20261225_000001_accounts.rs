//! Members, their logins and mailed links, and the counters that limit rates.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "members",
            [
                pk_uuid("id"),
                text("email"),
                text("password_hash"),
                text("display_name"),
                text_null("username"),
                text("search_name"),
                text_null("photo_url"),
                text("role"),
                boolean("is_private"),
                text("time_zone"),
                instant_null("activated_at"),
                instant("created_at"),
            ],
        )
        .unique(&["email"])
        .unique(&["username"])
        .index(&["search_name", "id"])
        .index(&["role", "search_name", "id"]),
        table(
            "logins",
            [
                text("token_hash").primary_key().take(),
                uuid("member_id"),
                instant("expires_at"),
            ],
        )
        .owned_by("member_id", "members")
        .index(&["member_id"]),
        table(
            "account_tokens",
            [
                text("token_hash").primary_key().take(),
                text("purpose"),
                uuid_null("member_id"),
                text_null("detail"),
                instant("expires_at"),
            ],
        )
        .owned_by("member_id", "members")
        .index(&["member_id"]),
        table(
            "rate_limits",
            [
                text("key").primary_key().take(),
                integer("hits"),
                instant("resets_at"),
            ],
        ),
    ]
}
