//! Programs, with their weeks, sessions and reviews.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "programs",
            [
                big_pk_auto("id"),
                text("name"),
                text("description"),
                text("level"),
                text_null("cover_url"),
                integer("weeks"),
                integer("sessions_per_week"),
                boolean("active"),
                instant_null("archived_at"),
                instant("created_at"),
                instant("updated_at"),
            ],
        ),
        table(
            "program_weeks",
            [
                big_pk_auto("id"),
                big_integer("program_id"),
                integer("week_order"),
                text("label"),
            ],
        )
        .owned_by("program_id", "programs")
        .index(&["program_id", "week_order"]),
        table(
            "program_sessions",
            [
                big_pk_auto("id"),
                big_integer("program_id"),
                big_integer("week_id"),
                integer("session_order"),
                text("title"),
                text_null("objective"),
                text_null("video_url"),
                text("exercises"),
                integer("revision"),
            ],
        )
        .owned_by("program_id", "programs")
        .owned_by("week_id", "program_weeks")
        .index(&["program_id"])
        .index(&["week_id", "session_order"]),
        table(
            "reviews",
            [
                big_pk_auto("id"),
                big_integer("program_id"),
                uuid("member_id"),
                integer("rating"),
                text_null("comment"),
                boolean("hidden"),
                instant("updated_at"),
            ],
        )
        .owned_by("program_id", "programs")
        .owned_by("member_id", "members")
        .unique(&["program_id", "member_id"])
        .index(&["member_id"])
        .index(&["updated_at"]),
    ]
}
