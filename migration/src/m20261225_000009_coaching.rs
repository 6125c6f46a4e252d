//! Skill ladders, imports and calendar feeds.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![ladders(), ladder_steps(), imports(), calendar_feeds()]
}

fn ladders() -> NewTable {
    table(
        "ladders",
        [
            big_pk_auto("id"),
            text("name"),
            text_null("description"),
            integer("revision"),
        ],
    )
}

fn ladder_steps() -> NewTable {
    let columns = [
        big_pk_auto("id"),
        big_integer("ladder_id"),
        integer("position"),
        text("name"),
        integer("sets"),
        integer("target"),
        text("measure"),
        boolean("allows_assistance"),
        text("exercises"),
        big_integer_null("lesson_id"),
    ];
    table("ladder_steps", columns)
        .owned_by("ladder_id", "ladders")
        .references("lesson_id", "lessons", ForeignKeyAction::SetNull)
        .unique(&["ladder_id", "position"])
        .index(&["lesson_id"])
}

fn imports() -> NewTable {
    let columns = [
        big_pk_auto("id"),
        uuid("member_id"),
        text("app"),
        integer("workouts_count"),
        integer("sets_count"),
        instant("created_at"),
    ];
    table("imports", columns)
        .owned_by("member_id", "members")
        .index(&["member_id"])
}

fn calendar_feeds() -> NewTable {
    let columns = [
        text("token_hash").primary_key().take(),
        uuid("member_id"),
        instant("created_at"),
    ];
    table("calendar_feeds", columns)
        .owned_by("member_id", "members")
        .unique(&["member_id"])
}
