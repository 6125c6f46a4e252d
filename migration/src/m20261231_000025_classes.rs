//! The weekly timetable, and each class on its date.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "classes",
            [
                big_pk_auto("id"),
                text("title"),
                instant("starts_at"),
                integer("minutes"),
                text("place"),
                uuid_null("coach_id"),
                integer_null("capacity"),
                big_integer_null("session_id"),
                instant_null("cancelled_at"),
                text_null("cancellation_reason"),
                instant("created_at"),
            ],
        )
        .references("coach_id", "members", ForeignKeyAction::SetNull)
        .references("session_id", "program_sessions", ForeignKeyAction::SetNull)
        .index(&["starts_at"])
        .index(&["coach_id"])
        .index(&["session_id"]),
    ]
}
