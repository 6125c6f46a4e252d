//! Enrollments, their attempts and completions, and what those earn.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "enrollments",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                big_integer("program_id"),
                integer("attempt"),
            ],
        )
        .owned_by("member_id", "members")
        .references("program_id", "programs", ForeignKeyAction::Restrict)
        .unique(&["member_id", "program_id"])
        .index(&["program_id"]),
        table(
            "attempts",
            [
                big_pk_auto("id"),
                big_integer("enrollment_id"),
                integer("number"),
                uuid("member_id"),
                big_integer("program_id"),
                text("program_name"),
                text("status"),
                text("schedule"),
                integer_null("final_total"),
                text_null("final_description"),
                instant("started_at"),
                instant_null("ended_at"),
            ],
        )
        .owned_by("enrollment_id", "enrollments")
        .owned_by("member_id", "members")
        .references("program_id", "programs", ForeignKeyAction::Restrict)
        .unique(&["enrollment_id", "number"])
        .unique_where(&["member_id"], Expr::col("status").eq("active"))
        .index(&["member_id"])
        .index(&["program_id", "status"])
        .index(&["started_at"]),
        // `session_id` is no foreign key in these two: they outlive their session.
        table(
            "prescriptions",
            [
                big_pk_auto("id"),
                big_integer("session_id"),
                integer("revision"),
                text("exercises"),
            ],
        )
        .unique(&["session_id", "revision"]),
        table(
            "completions",
            [
                big_pk_auto("id"),
                big_integer("attempt_id"),
                uuid("member_id"),
                big_integer("session_id"),
                text("session_title"),
                big_integer("prescription_id"),
                double("rpe"),
                text_null("notes"),
                instant("completed_at"),
                date("completed_on"),
            ],
        )
        .owned_by("attempt_id", "attempts")
        .owned_by("member_id", "members")
        .references(
            "prescription_id",
            "prescriptions",
            ForeignKeyAction::Restrict,
        )
        .unique(&["attempt_id", "session_id"])
        .index(&["attempt_id", "completed_on"])
        .index(&["member_id", "completed_on"])
        .index(&["member_id", "completed_at"])
        .index(&["completed_at"]),
        table(
            "points_ledger",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                big_integer("completion_id"),
                text("source"),
                integer("points"),
                instant("earned_at"),
            ],
        )
        .owned_by("member_id", "members")
        .owned_by("completion_id", "completions")
        .unique(&["completion_id"])
        .index(&["member_id", "earned_at", "points"]),
        table(
            "earned_badges",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                text("badge"),
                instant("earned_at"),
            ],
        )
        .owned_by("member_id", "members")
        .unique(&["member_id", "badge"]),
        table(
            "leave_surveys",
            [
                big_pk_auto("id"),
                big_integer("attempt_id"),
                uuid("member_id"),
                big_integer("program_id"),
                text("reason"),
                text("goal"),
                boolean("recommend"),
                text_null("comments"),
                instant("created_at"),
            ],
        )
        .owned_by("attempt_id", "attempts")
        .owned_by("member_id", "members")
        .unique(&["attempt_id"])
        .index(&["member_id"])
        .index(&["created_at"]),
    ]
}
