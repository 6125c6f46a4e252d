//! The few values on which every process must agree.

use sea_orm::ExprTrait;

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

/// The value that was offered first.
pub async fn get_or_insert(tx: &Transaction, name: &str, offer: String) -> Result<String> {
    let keep_first = OnConflict::column(Column::Name)
        .update_column(Column::Name)
        .to_owned();
    let row = Entity::insert(row(name, offer)).on_conflict(keep_first);
    Ok(row.exec_with_returning(tx).await?.value)
}

/// True for one caller in each hour of the clock.
pub async fn claim_hour(tx: &Transaction, name: &str) -> Result<bool> {
    let hour = tx.now.format("%Y-%m-%dT%H").to_string();
    let unless_claimed = OnConflict::column(Column::Name)
        .update_column(Column::Value)
        .action_and_where(Column::Value.into_expr().ne(hour.as_str()))
        .to_owned();
    let claim = Entity::insert(row(name, hour)).on_conflict(unless_claimed);
    Ok(claim.exec_without_returning(tx).await? == 1)
}

fn row(name: &str, value: String) -> ActiveModel {
    ActiveModel {
        name: Set(name.to_owned()),
        value: Set(value),
    }
}
