//! Leaves the whole club in the SQLite file when a command ends, so that a copy of it is whole.
//!
//! SQLite does this as its last connection closes, but Loco ends without closing them.

use std::{path::PathBuf, sync::OnceLock, time::Duration};

use rusqlite::{Connection, OpenFlags};
use sea_orm::{DatabaseConnection, DbBackend};

/// A task may end beside a server, whose writers wait meanwhile.
const WAIT_LIMIT: Duration = Duration::from_secs(2);

/// Loco's command line hands back nothing of the app that it ran.
static FILE: OnceLock<PathBuf> = OnceLock::new();

pub fn note_database(db: &DatabaseConnection) {
    if db.get_database_backend() == DbBackend::Sqlite {
        let options = db.get_sqlite_connection_pool().connect_options();
        FILE.get_or_init(|| options.get_filename().to_owned());
    }
}

/// Nothing is lost when it fails: the rest stays in the `-wal` file.
pub fn run() {
    let Some(file) = FILE.get().filter(|file| file.exists()) else {
        return;
    };
    let is_busy = || {
        let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(WAIT_LIMIT)?;
        connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))
    };
    let cause = match is_busy() {
        Ok(false) => return,
        Ok(true) => "it is in use".to_owned(),
        Err(cause) => cause.to_string(),
    };
    tracing::warn!(cause, "part of the database is still in its -wal file");
}
