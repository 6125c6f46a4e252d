//! The database as a whole: the version of its schema, and copies of it on SQLite or PostgreSQL.

mod catalogue;
mod copy;
mod counters;
mod exclusive;
mod short_lived;
mod values;

use std::path::Path;

pub use copy::{TableCount, replace_rows};
pub use exclusive::{connect_exclusively, ensure_exclusive};
use migration::{Migrator, MigratorTrait};
use sea_orm::{
    AccessMode, ConnectOptions, Database, DatabaseTransaction, DbBackend, IsolationLevel,
    Statement, TransactionTrait, TryGetable,
};
pub use short_lived::discard_short_lived;

use crate::models::prelude::*;

/// The names of this release's migrations, in order.
pub fn known_migrations() -> Vec<String> {
    let migrations = Migrator::migrations();
    migrations
        .iter()
        .map(|migration| migration.name().to_owned())
        .collect()
}

/// Oldest first, and none for an empty database. It creates nothing.
pub async fn applied_migrations(db: &impl ConnectionTrait) -> Result<Vec<String>> {
    let table = catalogue::MIGRATIONS;
    if !catalogue::table_names(db)
        .await?
        .iter()
        .any(|name| name == table)
    {
        return Ok(Vec::new());
    }
    first_column(db, &format!("SELECT version FROM {table} ORDER BY version")).await
}

/// The migrations of a database that this release or an older one has set up.
pub async fn ensure_known(db: &impl ConnectionTrait) -> Result<Vec<String>> {
    let (applied, known) = (applied_migrations(db).await?, known_migrations());
    if applied.is_empty() {
        return Err(Error::internal(
            "The database is empty. Run this with the server's VALKA_DATA_DIR and DATABASE_URL.",
        ));
    }
    match applied.iter().find(|name| !known.contains(name)) {
        Some(name) => Err(Error::Internal(format!(
            "The database belongs to a newer release: this one lacks the migration {name}."
        ))),
        None => Ok(applied),
    }
}

/// For a task that must not change the schema under a server that is running.
pub async fn ensure_current(db: &impl ConnectionTrait) -> Result<()> {
    if ensure_known(db).await?.len() < known_migrations().len() {
        return Err(Error::internal(
            "The database belongs to an older release. Run `valka db migrate` first.",
        ));
    }
    Ok(())
}

/// Also of tables that are not VALKA's, in case the address is that of another app.
pub async fn ensure_no_rows(db: &impl ConnectionTrait) -> Result<()> {
    match catalogue::table_with_rows(db).await? {
        Some(table) => Err(Error::Internal(format!(
            "The target already has data, in the table {table}. Give a new, empty database."
        ))),
        None => Ok(()),
    }
}

/// Reads the database as it is at one instant, and holds no writer up.
pub async fn begin_snapshot(db: &DatabaseConnection) -> Result<DatabaseTransaction> {
    Ok(if is_sqlite(db) {
        db.begin().await?
    } else {
        let isolation = Some(IsolationLevel::RepeatableRead);
        db.begin_with_config(isolation, Some(AccessMode::ReadOnly))
            .await?
    })
}

/// Writes a snapshot of either kind of database as a new SQLite file, and gives its migrations.
pub async fn save_as_file(db: &DatabaseConnection, path: &Path) -> Result<Vec<String>> {
    let applied = ensure_known(db).await?;
    if is_sqlite(db) {
        let path = path.to_string_lossy().into_owned();
        let vacuum =
            Statement::from_sql_and_values(DbBackend::Sqlite, "VACUUM INTO ?", [path.into()]);
        db.execute_raw(vacuum).await?;
    } else {
        let file = open_file(path).await?;
        Migrator::up(&file, Some(applied.len() as u32)).await?;
        let (from, to) = (begin_snapshot(db).await?, file.begin().await?);
        replace_rows(&from, &to).await?;
        to.commit().await?;
        from.commit().await?;
        file.close().await?;
    }
    Ok(applied)
}

/// Fills an empty PostgreSQL database with a snapshot of a SQLite one: all of it, or nothing.
pub async fn copy_to_postgres(db: &DatabaseConnection, url: &str) -> Result<Vec<TableCount>> {
    let applied = ensure_known(db).await?;
    let target = Database::connect(one_connection(url)).await;
    let target = target
        .map_err(|cause| Error::Internal(format!("Cannot connect to the target: {cause}")))?;
    let (from, to) = (begin_snapshot(db).await?, target.begin().await?);
    ensure_no_rows(&to).await?;
    let steps = applied
        .len()
        .checked_sub(applied_migrations(&to).await?.len());
    let steps = steps.ok_or_else(|| {
        Error::internal("The target's schema is newer. Give a new, empty database.")
    })?;
    Migrator::up(&to, Some(steps as u32)).await?;
    let counts = replace_rows(&from, &to).await?;
    to.commit().await?;
    // Or the first queries would be planned for empty tables.
    target.execute_unprepared("ANALYZE").await?;
    Ok(counts)
}

/// A scratch SQLite file, which is created if it is not there.
pub async fn open_file(path: &Path) -> Result<DatabaseConnection> {
    let (mut options, path) = (one_connection("sqlite:scratch"), path.to_owned());
    options.map_sqlx_sqlite_opts(move |file| {
        file.filename(&path)
            .create_if_missing(true)
            .pragma("synchronous", "OFF")
            // Or a deleted row could still be read in the file's free pages.
            .pragma("secure_delete", "ON")
    });
    Ok(Database::connect(options).await?)
}

/// What SQLite finds wrong in its own file, up to 100 faults.
pub async fn damage_in_file(db: &impl ConnectionTrait) -> Vec<String> {
    match first_column::<String>(db, "PRAGMA integrity_check").await {
        Ok(lines) => lines.into_iter().filter(|line| line != "ok").collect(),
        Err(cause) => vec![cause.to_string()],
    }
}

/// What it takes on disk.
pub async fn bytes(db: &impl ConnectionTrait) -> Result<u64> {
    let sql = if is_sqlite(db) {
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    } else {
        "SELECT pg_database_size(current_database())"
    };
    let sizes = first_column::<i64>(db, sql).await?;
    Ok(sizes.into_iter().sum::<i64>().unsigned_abs())
}

pub fn is_sqlite(db: &impl ConnectionTrait) -> bool {
    db.get_database_backend() == DbBackend::Sqlite
}

pub(super) async fn rows(db: &impl ConnectionTrait, sql: &str) -> Result<Vec<QueryResult>> {
    let statement = Statement::from_string(db.get_database_backend(), sql);
    Ok(db.query_all_raw(statement).await?)
}

pub(super) async fn first_column<T: TryGetable>(
    db: &impl ConnectionTrait,
    sql: &str,
) -> Result<Vec<T>> {
    let rows = rows(db, sql).await?;
    rows.iter()
        .map(|row| Ok(row.try_get_by_index(0)?))
        .collect()
}

/// It is never replaced, so what is set on it lasts.
fn one_connection(url: &str) -> ConnectOptions {
    let mut options = ConnectOptions::new(url);
    options
        .max_connections(1)
        .idle_timeout(None)
        .max_lifetime(None)
        .sqlx_logging(false);
    options
}
