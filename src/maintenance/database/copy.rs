//! Copies every table between two databases with one schema, in little memory.

use futures_util::TryStreamExt;
use sea_orm::{DatabaseTransaction, Statement, StreamTrait, sea_query::Query};

use super::{
    applied_migrations,
    catalogue::{self, Table, TableColumn, quoted},
    counters, first_column, is_sqlite,
    values::weight,
};
use crate::models::prelude::*;

/// Well under the 32,766 values that SQLite takes in one statement.
const BATCH_VALUES: usize = 5_000;
const BATCH_BYTES: usize = 4 * 1024 * 1024;

pub struct TableCount {
    pub table: String,
    pub rows: i64,
}

/// Leaves in `to` exactly the rows of `from`. One of the two is SQLite, and describes the tables.
pub async fn replace_rows(
    from: &DatabaseTransaction,
    to: &DatabaseTransaction,
) -> Result<Vec<TableCount>> {
    if applied_migrations(from).await? != applied_migrations(to).await? {
        return Err(Error::internal(
            "The two databases have different migrations.",
        ));
    }
    let tables = catalogue::tables(if is_sqlite(to) { to } else { from }).await?;
    empty(to, &tables).await?;
    let mut counts = Vec::new();
    for table in tables {
        let rows = copy_table(from, to, &table).await;
        let rows = rows.map_err(|cause| {
            Error::Internal(format!("Cannot copy the table {}: {cause}", table.name))
        })?;
        counts.push(TableCount {
            table: table.name,
            rows,
        });
    }
    Ok(counts)
}

async fn empty(db: &DatabaseTransaction, tables: &[Table]) -> Result<()> {
    let children_first = tables.iter().rev().map(|table| quoted(&table.name));
    let sql: String = if is_sqlite(db) {
        children_first
            .map(|name| format!("DELETE FROM {name};"))
            .collect()
    } else {
        format!("TRUNCATE {}", children_first.collect::<Vec<_>>().join(", "))
    };
    db.execute_unprepared(&sql).await?;
    Ok(())
}

async fn copy_table(
    from: &DatabaseTransaction,
    to: &DatabaseTransaction,
    table: &Table,
) -> Result<i64> {
    copy_rows(from, to, table).await?;
    counters::carry_over(from, to, table).await?;
    let (expected, copied) = (count(from, table).await?, count(to, table).await?);
    if copied != expected {
        return Err(Error::Internal(format!(
            "it has {expected} rows, and its copy {copied}"
        )));
    }
    Ok(copied)
}

async fn copy_rows(
    from: &DatabaseTransaction,
    to: &DatabaseTransaction,
    table: &Table,
) -> Result<()> {
    let mut rows = from.stream_raw(select_all(from, table)).await?;
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while let Some(row) = rows.try_next().await? {
        let mut values = Vec::with_capacity(table.columns.len());
        for (index, column) in table.columns.iter().enumerate() {
            values.push(column.kind.read(&row, index)?);
        }
        bytes += values.iter().map(weight).sum::<usize>();
        batch.push(values);
        if batch.len() * table.columns.len() >= BATCH_VALUES || bytes >= BATCH_BYTES {
            insert(to, table, std::mem::take(&mut batch)).await?;
            bytes = 0;
        }
    }
    insert(to, table, batch).await
}

/// In the order of the keys, so that a row follows any earlier one of its table that it points at.
fn select_all(db: &DatabaseTransaction, table: &Table) -> Statement {
    let selected = |column: &TableColumn| match column.kind.widest_on_postgres() {
        Some(widest) if !is_sqlite(db) => format!("CAST({} AS {widest})", quoted(&column.name)),
        _ => quoted(&column.name),
    };
    let columns: Vec<_> = table.columns.iter().map(selected).collect();
    let mut sql = format!("SELECT {} FROM {}", columns.join(", "), quoted(&table.name));
    if let Some(key) = table.columns.iter().position(|column| column.is_key) {
        sql += &format!(" ORDER BY {}", key + 1);
    }
    Statement::from_string(ConnectionTrait::get_database_backend(db), sql)
}

async fn insert(db: &DatabaseTransaction, table: &Table, batch: Vec<Vec<Value>>) -> Result<()> {
    if batch.is_empty() {
        return Ok(());
    }
    let mut insert = Query::insert();
    let columns = table.columns.iter().map(|column| column.name.clone());
    insert.into_table(table.name.clone()).columns(columns);
    for values in batch {
        insert
            .values(values.into_iter().map(Expr::value))
            .map_err(Error::internal)?;
    }
    db.execute(&insert).await?;
    Ok(())
}

async fn count(db: &DatabaseTransaction, table: &Table) -> Result<i64> {
    let sql = format!("SELECT COUNT(*) FROM {}", quoted(&table.name));
    Ok(first_column(db, &sql).await?.pop().unwrap_or(0))
}
