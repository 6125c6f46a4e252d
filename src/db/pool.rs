//! Opens the database and brings its schema up to date.

use std::{ffi::c_int, fs::File, io, ptr, time::Duration};

use loco_rs::{Error, Result, app::AppContext, config};
use migration::{Migrator, MigratorTrait};
use rusqlite::ffi;
use sea_orm::{
    ConnectOptions, ConnectionTrait, Database, DatabaseConnection, DbBackend, TransactionTrait,
    sqlx::{self, Connection, Executor, SqliteConnection, postgres::PgPoolOptions},
};

/// Any number that no other program uses for an advisory lock: this one spells VALKA.
const MIGRATION_LOCK: i64 = 0x56_41_4c_4b_41;
/// Each is a thread with about 6 MB of pages and compiled statements. Exports may hold two.
const SQLITE_READERS: u32 = 4;
/// A connection to PostgreSQL that takes longer to show a sign of life is replaced.
const PING_LIMIT: Duration = Duration::from_secs(2);
/// By default PostgreSQL keeps the locks of a client that vanished for over two hours.
const TCP_KEEPALIVES: &str =
    "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3";

/// Loco's pool asks each connection whether it is alive before every query.
async fn connect(config: &config::Database) -> Result<DatabaseConnection> {
    let mut options = ConnectOptions::new(&config.uri);
    options
        .min_connections(config.min_connections)
        .max_connections(config.max_connections)
        .connect_timeout(Duration::from_millis(config.connect_timeout))
        .idle_timeout(Duration::from_millis(config.idle_timeout))
        .sqlx_logging(config.enable_logging)
        .test_before_acquire(false)
        .map_sqlx_postgres_pool_opts(replace_silent_connections)
        .map_sqlx_sqlite_opts(|sqlite| {
            sqlite
                .busy_timeout(Duration::from_secs(30))
                .pragma("journal_size_limit", "67108864")
                // In KiB, for each connection. The system's own cache holds the rest.
                .pragma("cache_size", "-1024")
        })
        .map_sqlx_sqlite_pool_opts(|pool| {
            pool.after_connect(|connection, _| Box::pin(keep_query_plans(connection)))
        });
    Ok(Database::connect(options).await?)
}

/// On SQLite, a connection that readers cannot take, opened by the first write. PostgreSQL has many
/// writers, which share the pool.
pub fn for_writing(db: &DatabaseConnection) -> DatabaseConnection {
    if db.get_database_backend() != DbBackend::Sqlite {
        return db.clone();
    }
    let readers = db.get_sqlite_connection_pool();
    let file = readers.connect_options().as_ref().clone();
    let only_one = readers
        .options()
        .clone()
        .min_connections(0)
        .max_connections(1);
    only_one.connect_lazy_with(file).into()
}

/// sqlx waits without end for what a returned connection still owes, and the pool has then lost it.
fn replace_silent_connections(pool: PgPoolOptions) -> PgPoolOptions {
    pool.before_acquire(|connection, _| Box::pin(answers_in_time(connection.ping())))
        .after_release(|connection, _| Box::pin(answers_in_time(connection.flush())))
        .after_connect(|connection, _| {
            Box::pin(async move { connection.execute(TCP_KEEPALIVES).await.map(drop) })
        })
}

/// An error and not `false`, after which the pool would try to say goodbye.
async fn answers_in_time(answer: impl Future<Output = sqlx::Result<()>>) -> sqlx::Result<bool> {
    let answer = tokio::time::timeout(PING_LIMIT, answer).await;
    answer.map_err(io::Error::from)?.map(|()| true)
}

/// SQLite otherwise compiles a statement again each time that its `LIMIT` is bound, and SeaORM
/// binds one for every `.one()`.
#[expect(unsafe_code, reason = "the switch has no pragma and no safe wrapper")]
async fn keep_query_plans(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut locked = connection.lock_handle().await?;
    let (handle, switch) = (locked.as_raw_handle(), ffi::SQLITE_DBCONFIG_ENABLE_QPSG);
    // SAFETY: the connection is open and locked, and this switch takes an int and a nullable int*.
    match unsafe { ffi::sqlite3_db_config(handle.as_ptr(), switch, 1, ptr::null_mut::<c_int>()) } {
        ffi::SQLITE_OK => Ok(()),
        code => Err(sqlx::Error::Configuration(ffi::Error::new(code).into())),
    }
}

/// Of several processes that start together, one migrates while the others wait.
pub async fn migrate(db: &DatabaseConnection) -> Result<()> {
    if db.get_database_backend() == DbBackend::Postgres {
        let lock = db.begin().await?;
        lock.execute_unprepared(&format!("SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))
            .await?;
        Migrator::up(db, None).await?;
        return Ok(lock.commit().await?);
    }
    let options = db.get_sqlite_connection_pool().connect_options();
    let lock = File::create(options.get_filename().with_extension("migration-lock"))?;
    let locking = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock));
    let _lock = locking.await.map_err(Error::msg)??;
    Ok(Migrator::up(db, None).await?)
}

/// Puts this pool in the place of the one that Loco opened.
pub async fn reconnect(ctx: &mut AppContext) -> Result<()> {
    if ctx.db.get_database_backend() == DbBackend::Sqlite {
        ctx.config.database.max_connections = SQLITE_READERS;
    }
    let opened = std::mem::replace(&mut ctx.db, connect(&ctx.config.database).await?);
    Ok(opened.close().await?)
}
