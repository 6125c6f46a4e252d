//! Carries a table's id counter over to its copy.
//!
//! The highest id in use is not enough: a completion keeps the id of a deleted session, and a new
//! session that took that id would count as done.

use super::{
    catalogue::{Table, literal, quoted},
    first_column, is_sqlite,
    values::Kind,
};
use crate::models::prelude::*;

/// A counter never goes back, so that an id that the target once gave out is not given again.
pub async fn carry_over(
    from: &impl ConnectionTrait,
    to: &impl ConnectionTrait,
    table: &Table,
) -> Result<()> {
    let keys: Vec<_> = table
        .columns
        .iter()
        .filter(|column| column.is_key)
        .collect();
    let key = match keys[..] {
        [key] if key.kind == Kind::Integer => &key.name,
        _ => return Ok(()),
    };
    let wanted = last_id(from, &table.name, key).await?;
    if wanted <= last_id(to, &table.name, key).await? {
        return Ok(());
    }
    let name = literal(&table.name);
    let sql = if is_sqlite(to) {
        format!(
            "DELETE FROM sqlite_sequence WHERE name = {name};
             INSERT INTO sqlite_sequence (name, seq) VALUES ({name}, {wanted})"
        )
    } else {
        format!("SELECT setval({}, {wanted})", sequence(&table.name, key))
    };
    to.execute_unprepared(&sql).await?;
    Ok(())
}

/// 0 when no id has been given out, or the table has no counter.
async fn last_id(db: &impl ConnectionTrait, table: &str, key: &str) -> Result<i64> {
    let sql = if is_sqlite(db) {
        format!(
            "SELECT seq FROM sqlite_sequence WHERE name = {}",
            literal(table)
        )
    } else {
        format!("SELECT pg_sequence_last_value({})", sequence(table, key))
    };
    let last: Vec<Option<i64>> = first_column(db, &sql).await?;
    Ok(last.into_iter().flatten().next().unwrap_or(0))
}

fn sequence(table: &str, key: &str) -> String {
    let (table, key) = (literal(&quoted(table)), literal(key));
    format!("CAST(pg_get_serial_sequence({table}, {key}) AS regclass)")
}
