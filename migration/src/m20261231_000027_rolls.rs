//! Who was at a class, and the results that a coach logged there.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "attendances",
            [
                big_pk_auto("id"),
                big_integer("class_id"),
                uuid("member_id"),
                boolean("is_present"),
                date("attended_on"),
                instant_null("marked_at"),
            ],
        )
        .owned_by("class_id", "classes")
        .owned_by("member_id", "members")
        .unique(&["class_id", "member_id"])
        .index(&["member_id", "is_present", "attended_on"]),
        table(
            "class_guests",
            [
                big_pk_auto("id"),
                big_integer("class_id"),
                text("name"),
                text("name_key"),
                boolean("is_present"),
                instant("marked_at"),
            ],
        )
        .owned_by("class_id", "classes")
        .unique(&["class_id", "name_key"])
        .index(&["marked_at"]),
        table(
            "class_results",
            [
                big_pk_auto("id"),
                big_integer("class_id"),
                uuid("member_id"),
                uuid("client_id"),
                uuid_null("coach_id"),
                text("sets"),
                text("scores"),
                instant("logged_at"),
                uuid_null("same_as"),
                big_integer_null("workout_id"),
            ],
        )
        .owned_by("class_id", "classes")
        .owned_by("member_id", "members")
        .references("coach_id", "members", ForeignKeyAction::SetNull)
        .references("workout_id", "workouts", ForeignKeyAction::SetNull)
        .unique(&["class_id", "member_id", "client_id"])
        .index(&["member_id"])
        .index(&["coach_id"])
        .index(&["workout_id"]),
    ]
}
