//! Makes sure that no server has the database open. Its caches would outlive a restore.

use std::time::Duration;

use sea_orm::Database;

use super::{first_column, is_sqlite, one_connection};
use crate::{db::transaction::Writer, models::prelude::*};

const OTHERS_ON_POSTGRES: &str = "SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user
    AND backend_type = 'client backend' AND pid <> pg_backend_pid()";
/// A connection that has just been closed takes a moment to go.
const MAX_CHECKS: usize = 20;
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// Closes the app's connections, and gives the only one that the database then has.
pub async fn connect_exclusively(ctx: &AppContext) -> Result<DatabaseConnection> {
    ctx.shared::<Writer>().close().await?;
    ctx.db.close_by_ref().await?;
    let db = Database::connect(one_connection(&ctx.config.database.uri)).await?;
    ensure_exclusive(&db).await?;
    Ok(db)
}

/// On SQLite it also keeps others out until `db` is closed.
pub async fn ensure_exclusive(db: &DatabaseConnection) -> Result<()> {
    if is_sqlite(db) {
        // In WAL mode every connection holds a shared lock, even while it is idle.
        let lock = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
        return match db.execute_unprepared(lock).await {
            Ok(_) => Ok(()),
            Err(cause) if cause.to_string().contains("database is locked") => Err(in_use()),
            Err(cause) => Err(cause.into()),
        };
    }
    for _ in 0..MAX_CHECKS {
        if first_column::<i32>(db, OTHERS_ON_POSTGRES)
            .await?
            .is_empty()
        {
            return Ok(());
        }
        tokio::time::sleep(CHECK_INTERVAL).await;
    }
    Err(in_use())
}

fn in_use() -> Error {
    Error::internal(
        "Another program has the database open. Stop every VALKA server and worker first.",
    )
}
