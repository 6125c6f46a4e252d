//! Lessons and their categories.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "lesson_categories",
            [
                big_pk_auto("id"),
                text("name"),
                text_null("description"),
                integer("position"),
            ],
        ),
        table(
            "lessons",
            [
                big_pk_auto("id"),
                big_integer("category_id"),
                text("title"),
                text("bullets"),
                text("errors"),
                text_null("task"),
                text_null("applicable_task"),
                text_null("video_url"),
                integer("revision"),
                instant("created_at"),
                instant("updated_at"),
            ],
        )
        .owned_by("category_id", "lesson_categories")
        .index(&["category_id"]),
    ]
}
