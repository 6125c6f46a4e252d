//! Asks the database for its tables, so that a new one is copied just by existing.

use super::{first_column, is_sqlite, rows, values::Kind};
use crate::models::prelude::*;

pub const MIGRATIONS: &str = "seaql_migrations";
/// Each database fills these itself, by its migrations and their triggers, so they are not copied.
const BOOKKEEPING: [&str; 3] = [MIGRATIONS, "row_counts", "stamps"];

pub struct Table {
    pub name: String,
    pub columns: Vec<TableColumn>,
    /// The other tables that its foreign keys point at.
    parents: Vec<String>,
}

pub struct TableColumn {
    pub name: String,
    pub kind: Kind,
    pub is_key: bool,
}

/// A name as SQL wants it, on either database.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// A text as SQL wants it, on either database.
pub fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

pub async fn table_names(db: &impl ConnectionTrait) -> Result<Vec<String>> {
    let sql = if is_sqlite(db) {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY 1"
    } else {
        "SELECT CAST(tablename AS text) FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1"
    };
    first_column(db, sql).await
}

async fn data_table_names(db: &impl ConnectionTrait) -> Result<Vec<String>> {
    let mut names = table_names(db).await?;
    names.retain(|name| !BOOKKEEPING.contains(&name.as_str()));
    Ok(names)
}

pub async fn table_with_rows(db: &impl ConnectionTrait) -> Result<Option<String>> {
    for name in data_table_names(db).await? {
        let any_row = format!("SELECT 1 FROM {} LIMIT 1", quoted(&name));
        if !rows(db, &any_row).await?.is_empty() {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// A SQLite database's tables, each after those that it points at.
pub async fn tables(sqlite: &impl ConnectionTrait) -> Result<Vec<Table>> {
    let mut waiting = Vec::new();
    for name in data_table_names(sqlite).await? {
        waiting.push(describe(sqlite, name).await?);
    }
    let mut ordered: Vec<Table> = Vec::new();
    while let Some(first) = waiting.first() {
        let is_placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let next = waiting
            .iter()
            .position(|table| table.parents.iter().all(is_placed));
        let next = next.ok_or_else(|| {
            Error::Internal(format!(
                "The foreign keys from {} lead in a circle.",
                first.name
            ))
        })?;
        ordered.push(waiting.remove(next));
    }
    Ok(ordered)
}

async fn describe(sqlite: &impl ConnectionTrait, name: String) -> Result<Table> {
    let table = literal(&name);
    let mut columns = Vec::new();
    for row in rows(
        sqlite,
        &format!("SELECT name, type, pk > 0 FROM pragma_table_info({table})"),
    )
    .await?
    {
        let (column, declared, is_key): (String, String, bool) = row.try_get_many_by_index()?;
        let kind = Kind::declared_as(&declared).ok_or_else(|| {
            Error::Internal(format!(
                "Cannot copy {name}.{column}, whose type is {declared}."
            ))
        })?;
        columns.push(TableColumn {
            name: column,
            kind,
            is_key,
        });
    }
    let parents =
        format!(r#"SELECT "table" FROM pragma_foreign_key_list({table}) WHERE "table" <> {table}"#);
    let parents = first_column(sqlite, &parents).await?;
    Ok(Table {
        name,
        columns,
        parents,
    })
}
