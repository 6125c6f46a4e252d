//! Free workouts, and what lets a late report be told from a repeat or outlive its session.

use sea_orm_migration::prelude::*;

use crate::columns::*;

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "removed_sessions",
            [
                big_pk_auto("id"),
                big_integer("program_id"),
                big_integer("session_id"),
                text("title"),
                text("exercises"),
                integer("revision"),
                instant("removed_at"),
            ],
        )
        .owned_by("program_id", "programs")
        .unique(&["session_id"])
        .index(&["program_id", "removed_at"]),
        table(
            "undone_reports",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                text("subject"),
                text("report_key"),
                instant("performed_at"),
                instant("undone_at"),
            ],
        )
        .owned_by("member_id", "members")
        .index(&["member_id", "subject"]),
    ]
}

fn columns() -> [(&'static str, ColumnDef); 4] {
    [
        ("completions", text_null("report_keys")),
        ("workouts", uuid_null("client_id")),
        ("workouts", double_null("rpe")),
        ("workouts", integer("revision").default(1).take()),
    ]
}

const INDEXES: [(&str, &str); 2] = [
    (
        "workouts_client_id_unique",
        "UNIQUE INDEX workouts_client_id_unique ON workouts (member_id, client_id)",
    ),
    (
        "workouts_free_index",
        "INDEX workouts_free_index ON workouts (member_id, completion_id, import_id, performed_on)
        WHERE completion_id IS NULL AND import_id IS NULL",
    ),
];

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        create_tables(manager, tables()).await?;
        for (table, column) in columns() {
            let added = Table::alter().table(table).add_column(column).take();
            manager.alter_table(added).await?;
        }
        let db = manager.get_connection();
        for (_, index) in INDEXES {
            db.execute_unprepared(&format!("CREATE {index}")).await?;
        }
        // An edit finishes no attempt, so this job has no worker.
        db.execute_unprepared("DELETE FROM outbox_jobs WHERE name = 'check_program'")
            .await?;
        Ok(())
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for (name, _) in INDEXES {
            manager
                .drop_index(Index::drop().name(name).to_owned())
                .await?;
        }
        for (table, column) in columns() {
            let name = column.get_column_name();
            let dropped = Table::alter().table(table).drop_column(name).take();
            manager.alter_table(dropped).await?;
        }
        drop_tables(manager, tables()).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}
