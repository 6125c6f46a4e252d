//! Numbers that the database's triggers change whenever certain tables change.
//!
//! A cached value is kept with the version that was read before making it, and is used only while
//! that version stands. So no code invalidates anything, whichever process writes.

use std::sync::{Mutex, PoisonError};

use rusqlite::{Connection, OpenFlags, OptionalExtension};
use sea_orm::{DbBackend, FromQueryResult, Statement};

use super::prelude::*;

/// The table has the name that the first release gave it.
const SHARED: &str = "SELECT programs, content, club FROM stamps";
const OF_MEMBER: &str =
    "SELECT revision FROM logins JOIN members ON members.id = member_id WHERE token_hash = $1";

#[derive(Clone, Copy, FromQueryResult)]
pub struct CacheVersions {
    /// Changes with the member who is signed in. Unset for a visitor, and once the login has ended.
    pub member: Option<i64>,
    /// Changes with a program, a week or a session.
    pub programs: i64,
    /// Changes with those, and with exercises, lessons, reviews, attempts, leave surveys and the club.
    pub content: i64,
    /// Changes with the club's details.
    pub club: i64,
    /// Changes with every commit. PostgreSQL has none.
    #[sea_orm(skip)]
    pub anything: Option<i64>,
}

/// Nearly every request reads the versions. On SQLite this does it in place, which takes a tenth of
/// the time of handing a query to the pool's threads.
#[derive(Default)]
pub struct Reader(Mutex<Option<(Connection, Option<CacheVersions>)>>);

impl Reader {
    pub async fn read(
        &self,
        db: &DatabaseConnection,
        token_hash: Option<&str>,
    ) -> Result<CacheVersions> {
        let backend = db.get_database_backend();
        if backend == DbBackend::Sqlite
            && let Ok(versions) = self.read_in_place(db, token_hash)
        {
            return Ok(versions);
        }
        let sql = format!("SELECT shared.*, ({OF_MEMBER}) AS member FROM ({SHARED}) AS shared");
        let values = [token_hash.map(str::to_owned).into()];
        let statement = Statement::from_sql_and_values(backend, sql, values);
        let versions = CacheVersions::find_by_statement(statement).one(db).await?;
        versions.ok_or_else(|| Error::internal("the table `stamps` is empty"))
    }

    /// It never waits for a lock: it fails instead.
    fn read_in_place(
        &self,
        db: &DatabaseConnection,
        token_hash: Option<&str>,
    ) -> rusqlite::Result<CacheVersions> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (connection, last) = match &mut *held {
            Some(held) => held,
            unopened => unopened.insert((open(db)?, None)),
        };
        let mut version = connection.prepare_cached("PRAGMA data_version")?;
        // While these rows are open, the reads below share their lock on the file.
        let mut rows = version.query([])?;
        let anything = rows.next()?.map(|row| row.get(0)).transpose()?;
        let shared = match last.filter(|last| last.anything == anything) {
            Some(unchanged) => unchanged,
            None => connection.prepare_cached(SHARED)?.query_row([], |row| {
                Ok(CacheVersions {
                    member: None,
                    programs: row.get(0)?,
                    content: row.get(1)?,
                    club: row.get(2)?,
                    anything,
                })
            })?,
        };
        *last = Some(shared);
        let Some(hash) = token_hash else {
            return Ok(shared);
        };
        let mut revision = connection.prepare_cached(OF_MEMBER)?;
        let member = revision.query_row([hash], |row| row.get(0)).optional()?;
        Ok(CacheVersions { member, ..shared })
    }
}

fn open(db: &DatabaseConnection) -> rusqlite::Result<Connection> {
    let options = db.get_sqlite_connection_pool().connect_options();
    // Not read-only: the last connection to close is the one that empties the write-ahead log.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(options.get_filename(), flags)?;
    connection.busy_timeout(std::time::Duration::ZERO)?;
    Ok(connection)
}
