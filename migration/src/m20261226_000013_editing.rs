//! When each session was there to be trained, and the keys that make a create safe to repeat.

use sea_orm_migration::prelude::*;

use crate::columns::*;

fn tables() -> Vec<NewTable> {
    vec![
        // `session_id` is no foreign key: a span outlives its session.
        table(
            "written_spans",
            [
                big_pk_auto("id"),
                big_integer("program_id"),
                big_integer("session_id"),
                instant_null("written_at"),
                instant_null("withdrawn_at"),
            ],
        )
        .owned_by("program_id", "programs")
        .index(&["program_id"])
        .index(&["session_id"]),
        table(
            "retry_keys",
            [
                big_pk_auto("id"),
                uuid("member_id"),
                text("key_hash"),
                big_integer("row_id"),
                instant("expires_at"),
            ],
        )
        .owned_by("member_id", "members")
        .unique(&["member_id", "key_hash"]),
    ]
}

/// Nothing says when these were written, so they count as having come with their program. A quote
/// in a coach's text is escaped, so only a row's own tag matches.
const WRITTEN_ALREADY: &str = r#"INSERT INTO written_spans (program_id, session_id)
    SELECT program_id, id FROM program_sessions
    WHERE exercises LIKE '%"type":"exercise"%' ORDER BY id"#;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        create_tables(manager, tables()).await?;
        let db = manager.get_connection();
        db.execute_unprepared(WRITTEN_ALREADY).await.map(drop)
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        drop_tables(manager, tables()).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}
