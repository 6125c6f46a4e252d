//! Workouts set by set, logged in a session or imported, and personal records.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "workouts",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                big_integer_null("completion_id"),
                big_integer_null("import_id"),
                text_null("fingerprint"),
                text("title"),
                text_null("notes"),
                instant("performed_at"),
                date("performed_on"),
                integer_null("duration_seconds"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("completion_id", "completions")
        .unique(&["completion_id"])
        .unique(&["member_id", "fingerprint"])
        .index(&["member_id", "performed_at"])
        .index(&["member_id", "completion_id", "duration_seconds"])
        .index(&["import_id"]),
        table(
            "logged_sets",
            [
                big_pk_auto("id"),
                big_integer("workout_id"),
                uuid("member_id"),
                integer("position"),
                text("exercise"),
                text("exercise_key"),
                integer_null("reps"),
                integer_null("seconds"),
                double_null("load_kg"),
                boolean("is_warm_up"),
            ],
        )
        .owned_by("workout_id", "workouts")
        .owned_by("member_id", "members")
        .index(&["workout_id", "position"])
        .index(&["member_id", "exercise_key"]),
        table(
            "records",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                big_integer_null("workout_id"),
                text("exercise"),
                text("exercise_key"),
                double("value"),
                text("unit"),
                date("date"),
                instant("created_at"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("workout_id", "workouts")
        .index(&["member_id", "date"])
        .index(&["workout_id"]),
    ]
}
