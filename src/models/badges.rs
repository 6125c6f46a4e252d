//! The badges that members have earned. None is ever taken back.

use valka_domain::badge::Badge;

use super::{prelude::*, stamps::Stamps};
use crate::cache::{self, Cached};

pub type EarnedBadge = Model;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "earned_badges")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub badge: Coded<Badge>,
    pub earned_at: DateTime<Utc>,
}

#[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Cached for Vec<EarnedBadge> {
    /// Their member.
    type Key = Uuid;
    const CAPACITY: u64 = 16_000;
}

impl Member {
    /// Newest first.
    pub async fn badges(&self, db: &impl ConnectionTrait) -> Result<Vec<EarnedBadge>> {
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        Ok(own.order_by_desc(Column::Id).all(db).await?)
    }

    /// Badges are only ever added, so the number that are `held` tells when they change.
    pub(super) async fn cached_badges(
        &self,
        ctx: &AppContext,
        stamps: Stamps,
        held: i64,
    ) -> Result<Vec<EarnedBadge>> {
        let stamp = (stamps.accounts << 8) | held;
        cache::fetch(ctx, stamp, self.id, || self.badges(&ctx.db)).await
    }

    /// Adds those that the member's history earns and that they do not hold yet.
    pub async fn award_badges(&self, tx: &Transaction) -> Result<()> {
        let held = self.badges(tx).await?;
        let mut missing = Badge::ALL.to_vec();
        missing.retain(|badge| held.iter().all(|row| *row.badge != *badge));
        if missing.is_empty() {
            return Ok(());
        }
        let milestones = self.history(tx).await?.milestones();
        for badge in missing
            .into_iter()
            .filter(|badge| badge.is_earned(milestones))
        {
            let row = ActiveModel {
                id: NotSet,
                member_id: Set(self.id),
                badge: Set(Coded(badge)),
                earned_at: Set(tx.now),
            };
            Entity::insert(row).exec_without_returning(tx).await?;
        }
        Ok(())
    }
}
