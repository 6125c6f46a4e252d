//! The few values on which every process must agree.

use super::prelude::*;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "shared_values")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    pub value: String,
}

impl ActiveModelBehavior for ActiveModel {}

pub async fn get(db: &impl ConnectionTrait, name: &str) -> Result<Option<String>> {
    let row = Entity::find_by_id(name).one(db).await?;
    Ok(row.map(|row| row.value))
}

pub async fn set(tx: &Transaction, name: &str, value: String) -> Result<()> {
    set_unless(tx, name, value, []).await.map(drop)
}

pub async fn remove(tx: &Transaction, name: &str) -> Result<()> {
    Entity::delete_by_id(name).exec(tx).await?;
    Ok(())
}

/// The value that was offered first.
pub async fn get_or_insert(tx: &Transaction, name: &str, offer: String) -> Result<String> {
    let keep_first = OnConflict::column(Column::Name)
        .update_column(Column::Name)
        .to_owned();
    let row = Entity::insert(row(name, offer)).on_conflict(keep_first);
    Ok(row.exec_with_returning(tx).await?.value)
}

/// Sets the value unless it is one of `kept`. Of callers who try together, one is told `true`.
pub async fn set_unless(
    tx: &Transaction,
    name: &str,
    value: String,
    kept: impl IntoIterator<Item = String>,
) -> Result<bool> {
    let unless_kept = OnConflict::column(Column::Name)
        .update_column(Column::Value)
        .action_and_where(Column::Value.is_not_in(kept))
        .to_owned();
    let change = Entity::insert(row(name, value)).on_conflict(unless_kept);
    Ok(change.exec_without_returning(tx).await? == 1)
}

fn row(name: &str, value: String) -> ActiveModel {
    ActiveModel {
        name: Set(name.to_owned()),
        value: Set(value),
    }
}
