//! The weekly timetable, and each class on its date.

use sea_orm_migration::{prelude::*, sea_orm::DbBackend};

use crate::columns::*;

/// What the cached public pages show of each table. A coach or a capacity leaves them as they are.
const SHOWN: [(&str, &str); 2] = [
    (
        "weekly_classes",
        "title, weekday, start_minute, minutes, place, since, cancelled_from",
    ),
    (
        "classes",
        "title, starts_at, minutes, place, cancelled_at, cancellation_reason, planned_on, is_dropped",
    ),
];

#[derive(DeriveMigrationName)]
pub struct Migration;

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "weekly_classes",
            [
                big_pk_auto("id"),
                text("title"),
                text("weekday"),
                integer("start_minute"),
                integer("minutes"),
                text("place"),
                uuid_null("coach_id"),
                integer_null("capacity"),
                big_integer_null("session_id"),
                text("time_zone"),
                date("since"),
                date("next_week"),
                date_null("cancelled_from"),
                instant("created_at"),
            ],
        )
        .references("coach_id", "members", ForeignKeyAction::SetNull)
        .references("session_id", "program_sessions", ForeignKeyAction::SetNull)
        .index(&["coach_id"])
        .index(&["session_id"]),
        table(
            "classes",
            [
                big_pk_auto("id"),
                text("title"),
                instant("starts_at"),
                instant("ends_at"),
                integer("minutes"),
                text("place"),
                uuid_null("coach_id"),
                integer_null("capacity"),
                big_integer_null("session_id"),
                instant_null("cancelled_at"),
                text_null("cancellation_reason"),
                instant("created_at"),
                big_integer_null("weekly_id"),
                date_null("planned_on"),
                text("own_fields").default("[]").take(),
                boolean("is_dropped").default(false).take(),
            ],
        )
        .references("coach_id", "members", ForeignKeyAction::SetNull)
        .references("session_id", "program_sessions", ForeignKeyAction::SetNull)
        .references("weekly_id", "weekly_classes", ForeignKeyAction::SetNull)
        .unique(&["weekly_id", "planned_on"])
        .index(&["starts_at"])
        .index(&["coach_id"])
        .index(&["session_id"]),
    ]
}

fn triggers(backend: DbBackend, (table, columns): (&str, &str)) -> Vec<String> {
    let update = format!("update OF {columns}");
    if backend == DbBackend::Postgres {
        return vec![format!(
            "CREATE CONSTRAINT TRIGGER stamp_content AFTER insert OR delete OR {update} ON {table}
            DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stamp_content()"
        )];
    }
    let writes = [
        ("insert", "insert"),
        ("delete", "delete"),
        ("update", &update),
    ];
    let trigger = |(name, write)| {
        format!(
            "CREATE TRIGGER stamp_content_{table}_{name} AFTER {write} ON {table}
            BEGIN UPDATE stamps SET content = random(); END"
        )
    };
    writes.map(trigger).to_vec()
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        create_tables(manager, tables()).await?;
        for shown in SHOWN {
            for sql in triggers(manager.get_database_backend(), shown) {
                manager.get_connection().execute_unprepared(&sql).await?;
            }
        }
        Ok(())
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        drop_tables(manager, tables()).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}
