//! Remembers which starter content was loaded, so that what an admin deletes stays deleted.

use super::prelude::*;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "starter_loads")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    pub loaded_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// True the first time that it is called with this name.
pub async fn claim(tx: &Transaction, name: &str) -> Result<bool> {
    let load = ActiveModel {
        name: Set(name.to_owned()),
        loaded_at: Set(tx.now),
    };
    let inserted = Entity::insert(load)
        .on_conflict(OnConflict::column(Column::Name).do_nothing().to_owned())
        .exec_without_returning(tx)
        .await?;
    Ok(inserted == 1)
}
