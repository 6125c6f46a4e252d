//! A member who keeps their training out of their friends' activity.

use std::collections::HashSet;

use crate::models::prelude::*;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "activity_opt_outs")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub member_id: Uuid,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

pub async fn those_sharing(db: &impl ConnectionTrait, mut ids: Vec<Uuid>) -> Result<Vec<Uuid>> {
    let out = Entity::find().filter(Column::MemberId.is_in(ids.clone()));
    let out: HashSet<_> = (out.all(db).await?.iter().map(|row| row.member_id)).collect();
    ids.retain(|id| !out.contains(id));
    Ok(ids)
}

impl Member {
    pub async fn shares_activity(&self, db: &impl ConnectionTrait) -> Result<bool> {
        Ok(Entity::find_by_id(self.id).one(db).await?.is_none())
    }

    /// It hides or shows what they trained before, too.
    pub async fn share_activity(&self, tx: &Transaction, is_shared: bool) -> Result<()> {
        if is_shared {
            Entity::delete_by_id(self.id).exec(tx).await?;
            return Ok(());
        }
        let opt_out = ActiveModel {
            member_id: Set(self.id),
            created_at: Set(tx.now),
        };
        let once = OnConflict::column(Column::MemberId).do_nothing().to_owned();
        let insert = Entity::insert(opt_out).on_conflict(once);
        insert.exec_without_returning(tx).await?;
        Ok(())
    }
}
