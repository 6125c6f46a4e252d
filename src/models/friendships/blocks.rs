//! One member's block of another. Each side has its own, so neither can lift the other's.

use crate::models::{notifications::about, prelude::*};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "blocks")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub blocked_id: Uuid,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

const MAX_BLOCKS: u64 = 1000;

impl Member {
    /// Ends their friendship or request too.
    pub async fn block(&self, tx: &Transaction, other_id: Uuid) -> Result<()> {
        if other_id == self.id {
            return Err(Error::invalid("member_id", "No podés bloquearte a vos."));
        }
        self.find_known(tx, other_id, tx.now).await?;
        self.end_friendship(tx, other_id).await?;
        if Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .count(tx)
            .await?
            >= MAX_BLOCKS
        {
            return Err(Error::Conflict(format!(
                "Llegaste al máximo de {MAX_BLOCKS} personas bloqueadas."
            )));
        }
        self.mark_read(tx, other_id, i64::MAX).await?;
        about::friends::blocked(tx, self.id, other_id).await?;
        let block = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            blocked_id: Set(other_id),
            created_at: Set(tx.now),
        };
        let once = OnConflict::columns([Column::MemberId, Column::BlockedId])
            .do_nothing()
            .to_owned();
        Entity::insert(block)
            .on_conflict(once)
            .exec_without_returning(tx)
            .await?;
        Ok(())
    }

    pub async fn unblock(&self, tx: &Transaction, other_id: Uuid) -> Result<()> {
        let own = Entity::delete_many().filter(Column::MemberId.eq(self.id));
        own.filter(Column::BlockedId.eq(other_id)).exec(tx).await?;
        Ok(())
    }
}
