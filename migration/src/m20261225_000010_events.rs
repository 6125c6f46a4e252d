//! Daily counts of what visitors look at.

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "event_counts",
            [
                big_pk_auto("id"),
                date("day"),
                text("event"),
                big_integer("count"),
            ],
        )
        .unique(&["day", "event"]),
    ]
}
