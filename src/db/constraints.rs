//! Tells a form's field that it breaks a foreign key or a unique index, instead of failing.

use sea_orm::SqlErr;
use valka_domain::validation::FieldErrors;

use super::prelude::*;

/// The row is locked, so it is still there when `tx` writes the reference.
pub async fn check_reference<E: EntityTrait>(
    tx: &Transaction,
    _parent: E,
    field: &str,
    id: Option<<E::PrimaryKey as PrimaryKeyTrait>::ValueType>,
) -> Result<()> {
    let Some(id) = id else { return Ok(()) };
    let parent = E::find_by_id(id).lock_shared().one(tx).await?;
    parent
        .map(drop)
        .ok_or_else(|| Error::invalid(field, "No existe nada con ese identificador."))
}

/// The refusal of a write, if `cause` is that one of the `unique` columns has its value already.
pub fn taken(cause: DbErr, entity: impl EntityName, unique: &[&str]) -> Error {
    let Some(SqlErr::UniqueConstraintViolation(message)) = cause.sql_err() else {
        return cause.into();
    };
    let table = entity.table_name();
    // SQLite names the column, and PostgreSQL the index.
    let column = unique.iter().find(|column| {
        message.ends_with(&format!(" {table}.{column}"))
            || message.contains(&format!("{table}_{column}_unique"))
    });
    column.map_or(cause.into(), |column| {
        Error::Taken(FieldErrors::of(column, "Ese valor ya está en uso."))
    })
}

/// As [`taken`], with a message of its own, for a write that changes one unique `field`.
pub fn field_taken(cause: DbErr, field: &str, message: &str) -> Error {
    match cause.sql_err() {
        Some(SqlErr::UniqueConstraintViolation(_)) => Error::Taken(FieldErrors::of(field, message)),
        _ => cause.into(),
    }
}
