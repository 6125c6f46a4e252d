//! Reads the live database's own catalogue, so that a new table joins the tests by existing.

use sea_orm::{ConnectionTrait, DbBackend, Statement};

use crate::support::TestApp;

/// The first column of whichever query suits the database.
async fn texts(app: &TestApp, sqlite: &str, postgres: &str) -> Vec<String> {
    let backend = app.ctx.db.get_database_backend();
    let sql = if backend == DbBackend::Sqlite {
        sqlite
    } else {
        postgres
    };
    let rows = app
        .ctx
        .db
        .query_all_raw(Statement::from_string(backend, sql))
        .await
        .unwrap();
    rows.iter()
        .map(|row| row.try_get_by_index(0).unwrap())
        .collect()
}

/// As `table.column`.
pub async fn columns(app: &TestApp) -> Vec<String> {
    let sqlite = "SELECT t.name || '.' || c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'";
    let postgres = "SELECT table_name || '.' || column_name FROM information_schema.columns WHERE table_schema = 'public'";
    texts(app, sqlite, postgres).await
}

/// The columns whose rows go when their member goes, as `table.column`.
pub async fn columns_that_cascade_from_members(app: &TestApp) -> Vec<String> {
    let sqlite = r#"SELECT t.name || '.' || k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k
        WHERE t.type = 'table' AND k."table" = 'members' AND k.on_delete = 'CASCADE'"#;
    let postgres = "SELECT conrelid::regclass || '.' || attname FROM pg_constraint
        JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
        WHERE confrelid = 'members'::regclass AND confdeltype = 'c'";
    texts(app, sqlite, postgres).await
}

/// The columns in which any of `needles` is stored, in any case, as `table.column`.
pub async fn columns_holding(app: &TestApp, needles: &[String]) -> Vec<String> {
    let mut holding = Vec::new();
    for name in columns(app).await {
        let (table, column) = name.split_once('.').unwrap();
        let sqlite = format!(r#"SELECT quote("{column}") FROM "{table}""#);
        let postgres = format!(r#"SELECT quote_nullable("{column}"::text) FROM "{table}""#);
        let stored = texts(app, &sqlite, &postgres)
            .await
            .join("\n")
            .to_lowercase();
        if needles.iter().any(|needle| stored.contains(needle)) {
            holding.push(name);
        }
    }
    holding
}
