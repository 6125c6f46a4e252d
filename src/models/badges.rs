//! The badges that members have earned. One is taken back only with the training that earned it.

use valka_domain::badge::{Badge, Milestones};

use super::prelude::*;
use crate::db::{
    cache::{self, Cached},
    cache_versions::CacheVersions,
};

pub type EarnedBadge = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "earned_badges")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub badge: Coded<Badge>,
    pub earned_at: DateTime<Utc>,
}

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

    /// `version` changes whenever the member gains or loses one.
    pub async fn cached_badges(
        &self,
        ctx: &AppContext,
        versions: CacheVersions,
        version: i64,
    ) -> Result<Vec<EarnedBadge>> {
        let version = versions.member.unwrap_or_default() ^ version.rotate_left(32);
        cache::fetch(ctx, version, self.id, || self.badges(&ctx.db)).await
    }

    /// After a correction or an undo: takes back those that the history earned `before` it and no
    /// longer does, and adds any that it now earns.
    pub(super) async fn review_badges(&self, tx: &Transaction, before: Milestones) -> Result<()> {
        let now = self.history(tx).await?.milestones();
        for held in self.badges(tx).await? {
            if held.badge.is_earned(before) && !held.badge.is_earned(now) {
                held.delete(tx).await?;
            }
        }
        self.award_badges(tx).await
    }

    /// Those that the member's history earns and that they do not hold yet.
    pub(super) async fn badges_owed(&self, db: &impl ConnectionTrait) -> Result<Vec<Badge>> {
        let held = self.badges(db).await?;
        let mut missing = Badge::ALL.to_vec();
        missing.retain(|badge| held.iter().all(|row| *row.badge != *badge));
        if !missing.is_empty() {
            let milestones = self.history(db).await?.milestones();
            missing.retain(|badge| badge.is_earned(milestones));
        }
        Ok(missing)
    }

    pub async fn award_badges(&self, tx: &Transaction) -> Result<()> {
        for badge in self.badges_owed(tx).await? {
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
