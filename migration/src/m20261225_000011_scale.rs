//! What many members and several processes need: stamps for caches, and counts for lists.

use sea_orm_migration::{prelude::*, sea_orm::DbBackend};

use crate::columns::*;

const ANY_WRITE: &[&str] = &["INSERT", "UPDATE", "DELETE"];

/// A stamp, the tables that it watches, and the writes to them that change it.
const WATCHED: [(&str, &[&str], &[&str]); 3] = [
    ("accounts", &["members", "logins"], &["UPDATE", "DELETE"]),
    (
        "programs",
        &["programs", "program_weeks", "program_sessions"],
        ANY_WRITE,
    ),
    (
        "content",
        &[
            "programs",
            "program_weeks",
            "program_sessions",
            "reviews",
            "attempts",
            "leave_surveys",
            "lesson_categories",
            "lessons",
        ],
        ANY_WRITE,
    ),
];

const COUNTED: [&str; 5] = [
    "members",
    "attempts",
    "completions",
    "leave_surveys",
    "reviews",
];

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "stamps",
            [
                integer("id").primary_key().take(),
                big_integer("accounts"),
                big_integer("programs"),
                big_integer("content"),
            ],
        ),
        table(
            "row_counts",
            [text("name").primary_key().take(), big_integer("total")],
        ),
        table(
            "shared_values",
            [text("name").primary_key().take(), text("value")],
        ),
    ]
}

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        create_tables(manager, tables()).await?;
        let mut statements = vec!["INSERT INTO stamps VALUES (1, 0, 0, 0)".to_owned()];
        if manager.get_database_backend() == DbBackend::Postgres {
            statements.extend(postgres_triggers());
        } else {
            statements.extend(COUNTED.map(|table| {
                format!("INSERT INTO row_counts SELECT '{table}', count(*) FROM {table}")
            }));
            statements.extend(
                sqlite_triggers().map(|(name, rest)| format!("CREATE TRIGGER {name} {rest}")),
            );
        }
        execute(manager, statements).await
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut statements = Vec::new();
        if manager.get_database_backend() == DbBackend::Postgres {
            statements
                .extend(WATCHED.map(|(stamp, ..)| format!("DROP FUNCTION stamp_{stamp} CASCADE")));
        } else {
            statements.extend(sqlite_triggers().map(|(name, _)| format!("DROP TRIGGER {name}")));
        }
        execute(manager, statements).await?;
        drop_tables(manager, tables()).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}

/// Each one's name and definition. Only SQLite keeps counts: on PostgreSQL, every completion
/// would wait for the same row.
fn sqlite_triggers() -> impl Iterator<Item = (String, String)> {
    let trigger = |purpose: &str, table: &str, write: &str, action: String| {
        (
            format!("{purpose}_{table}_{}", write.to_lowercase()),
            format!("AFTER {write} ON {table} BEGIN {action}; END"),
        )
    };
    let mut triggers = Vec::new();
    for (stamp, tables, writes) in WATCHED {
        for table in tables {
            for write in writes {
                let action = format!("UPDATE stamps SET {stamp} = random()");
                triggers.push(trigger(&format!("stamp_{stamp}"), table, write, action));
            }
        }
    }
    for table in COUNTED {
        for (write, change) in [("INSERT", "+ 1"), ("DELETE", "- 1")] {
            let action =
                format!("UPDATE row_counts SET total = total {change} WHERE name = '{table}'");
            triggers.push(trigger("count", table, write, action));
        }
    }
    triggers.into_iter()
}

/// Deferred, so that the stamps' row is a transaction's last lock and is held only to commit.
fn postgres_triggers() -> Vec<String> {
    let mut statements = Vec::new();
    for (stamp, tables, writes) in WATCHED {
        statements.push(format!(
            "CREATE OR REPLACE FUNCTION stamp_{stamp}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                UPDATE stamps SET {stamp} = txid_current() WHERE {stamp} <> txid_current();
                RETURN NULL;
            END $$"
        ));
        statements.extend(tables.iter().map(|table| {
            format!(
                "CREATE CONSTRAINT TRIGGER stamp_{stamp} AFTER {} ON {table}
                DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stamp_{stamp}()",
                writes.join(" OR ")
            )
        }));
    }
    statements
}

async fn execute(manager: &SchemaManager<'_>, statements: Vec<String>) -> Result<(), DbErr> {
    for sql in statements {
        manager.get_connection().execute_unprepared(&sql).await?;
    }
    Ok(())
}
