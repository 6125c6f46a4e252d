//! Steps and records that a coach saw, and who appears on the club's board.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "confirmed_records",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                uuid_null("coach_id"),
                text("exercise"),
                text("exercise_key"),
                big_integer("exercise_id"),
                double("value"),
                text("unit"),
                big_integer_null("added_record_id"),
                instant("seen_at"),
                instant_null("withdrawn_at"),
            ],
        )
        .owned_by("member_id", "members")
        .references("coach_id", "members", ForeignKeyAction::SetNull)
        .references("added_record_id", "records", ForeignKeyAction::SetNull)
        .unique(&["member_id", "exercise_key", "unit", "value"])
        .index(&["exercise_id", "member_id", "unit", "value"])
        .index(&["exercise_id", "unit", "value"])
        .index(&["coach_id"])
        .index(&["added_record_id"]),
        table(
            "confirmed_steps",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                uuid_null("coach_id"),
                big_integer("ladder_id"),
                text("step"),
                integer_null("position"),
                instant("seen_at"),
                instant_null("withdrawn_at"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("ladder_id", "ladders")
        .references("coach_id", "members", ForeignKeyAction::SetNull)
        .unique(&["member_id", "ladder_id", "step"])
        .index(&["member_id", "ladder_id", "position"])
        .index(&["ladder_id", "position"])
        .index(&["coach_id"]),
        table(
            "board_members",
            [big_pk_auto("id"), uuid("member_id"), instant("created_at")],
        )
        .owned_by("member_id", "members")
        .unique(&["member_id"]),
    ]
}
