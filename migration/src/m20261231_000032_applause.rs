//! Friends' activity: applause, the steps that workouts passed, and who stays out.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "applause",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                big_integer_null("completion_id"),
                big_integer_null("workout_id"),
                big_integer_null("record_id"),
                big_integer_null("confirmed_step_id"),
                boolean("is_taken_back"),
                instant("created_at"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("completion_id", "completions")
        .owned_by("workout_id", "workouts")
        .owned_by("record_id", "records")
        .owned_by("confirmed_step_id", "confirmed_steps")
        .unique(&["completion_id", "member_id"])
        .unique(&["workout_id", "member_id"])
        .unique(&["record_id", "member_id"])
        .unique(&["confirmed_step_id", "member_id"])
        .index(&["member_id"]),
        table(
            "passed_steps",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                big_integer("workout_id"),
                big_integer("ladder_id"),
                integer("steps_before"),
                text("step_name"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("workout_id", "workouts")
        .owned_by("ladder_id", "ladders")
        .unique(&["workout_id", "ladder_id"])
        .index(&["member_id"])
        .index(&["ladder_id"]),
        table(
            "activity_opt_outs",
            [
                uuid("member_id").primary_key().take(),
                instant("created_at"),
            ],
        )
        .owned_by("member_id", "members"),
    ]
}
