//! A member's choice to appear on the club's board. Without a row, they do not.

use super::{guardians::needs_consent, members, prelude::*};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "board_members")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

impl Member {
    /// Their choice is kept, but does not count, while a consent is lacking.
    pub async fn is_on_board(&self, db: &impl ConnectionTrait, now: DateTime<Utc>) -> Result<bool> {
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        Ok(!self.lacks_consent(now) && own.one(db).await?.is_some())
    }

    pub async fn join_board(&self, tx: &Transaction) -> Result<()> {
        if members::lock(tx, self.id).await?.lacks_consent(tx.now) {
            return Err(needs_consent("aparecer en la pizarra"));
        }
        let row = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            created_at: Set(tx.now),
        };
        let once = OnConflict::column(Column::MemberId).do_nothing().to_owned();
        let insert = Entity::insert(row).on_conflict(once);
        insert.exec_without_returning(tx).await?;
        Ok(())
    }

    pub async fn leave_board(&self, tx: &Transaction) -> Result<()> {
        let own = Entity::delete_many().filter(Column::MemberId.eq(self.id));
        own.exec(tx).await?;
        Ok(())
    }
}
