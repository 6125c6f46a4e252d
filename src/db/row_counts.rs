//! The sizes of the tables that admins page through. On SQLite, triggers keep them.

use super::prelude::*;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "row_counts")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    pub total: i64,
}

impl ActiveModelBehavior for ActiveModel {}

/// Counts the rows where no total is kept.
pub async fn of<E: EntityTrait<Model: Sync>>(db: &impl ConnectionTrait) -> Result<u64> {
    match Entity::find_by_id(E::default().table_name())
        .one(db)
        .await?
    {
        Some(kept) => Ok(kept.total.unsigned_abs()),
        None => Ok(E::find().count(db).await?),
    }
}
