//! Who goes to a class, and who waits for a place.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "bookings",
            [
                big_pk_auto("id"),
                big_integer("class_id"),
                uuid("member_id"),
                text("status"),
                instant_null("reminded_for"),
                instant("created_at"),
            ],
        )
        .owned_by("class_id", "classes")
        .owned_by("member_id", "members")
        .unique(&["class_id", "member_id"])
        .index(&["member_id"]),
    ]
}
