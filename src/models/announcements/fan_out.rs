//! Tells an announcement's audience a few members at a time, and takes a withdrawn one back.
//!
//! Members are told in the order of their ids, and each slice stores whom it told. So the last
//! recipient says where to go on after a crash.

use sea_orm::Order;
use serde::{Deserialize, Serialize};
use valka_domain::{
    announcement::{AudienceKind, excerpt},
    notification::NotificationKind,
};

use super::{Announcement, audience, recipients};
use crate::{
    models::{
        classes, members,
        notifications::{self, Notice},
        prelude::*,
    },
    queue::{outbox::Job, slices},
};

/// A slice should hold SQLite's one writer no longer than a completion does.
const MEMBERS_PER_SLICE: u64 = 25;
const WORTH_DELIVERING: TimeDelta = TimeDelta::days(1);

#[derive(Serialize, Deserialize)]
pub struct FanOut {
    announcement_id: i64,
}

impl Job for FanOut {
    const NAME: &'static str = "announcement_fan_out";
}

impl FanOut {
    pub fn of(announcement_id: i64) -> Self {
        Self { announcement_id }
    }

    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        slices::run(ctx, self, || self.slice(ctx)).await.map(drop)
    }

    /// One transaction. Says whether there may be more to do.
    pub async fn slice(&self, ctx: &AppContext) -> Result<bool> {
        let announcement = super::find(&ctx.db, self.announcement_id).await?;
        match (announcement.withdrawn_at, announcement.sent_at) {
            (Some(_), _) => announcement.take_back_some(ctx).await,
            (None, None) => announcement.tell_some(ctx).await,
            (None, Some(_)) => Ok(false),
        }
    }
}

impl Announcement {
    async fn tell_some(&self, ctx: &AppContext) -> Result<bool> {
        // Found before the transaction: in a large club a program's students are far apart.
        let next = self.next_to_tell(&ctx.db).await?;
        let has_more = next.len() as u64 == MEMBERS_PER_SLICE;
        let tx = ctx.begin().await?;
        let current = super::lock(&tx, self.id).await?;
        if current.withdrawn_at.is_some() {
            return Ok(false);
        }
        let told = self.tell(&tx, &next).await?;
        let progress = super::ActiveModel {
            recipients_count: Set(current.recipients_count + told.cast_signed()),
            sent_at: Set(current.sent_at.or((!has_more).then_some(tx.now))),
            ..Default::default()
        };
        let update = super::Entity::update_many().set(progress);
        (update.filter(super::Column::Id.eq(self.id)).exec(&tx)).await?;
        tx.commit().await?;
        Ok(has_more)
    }

    async fn next_to_tell(&self, db: &impl ConnectionTrait) -> Result<Vec<Uuid>> {
        let Some(to) = self.addressed_to() else {
            return Ok(Vec::new());
        };
        let last = self.recipient_ids(db, Order::Desc, 1).await?.pop();
        let next = audience::members_of(to, self.author_id)
            .apply_if(last, |all, id| all.filter(members::Column::Id.gt(id)))
            .order_by_asc(members::Column::Id)
            .select_only()
            .column(members::Column::Id);
        Ok(next.limit(MEMBERS_PER_SLICE).into_tuple().all(db).await?)
    }

    /// Gives how many had not been told. An account deleted just now fails the slice, and the
    /// job's next try no longer finds it.
    async fn tell(&self, tx: &Transaction, member_ids: &[Uuid]) -> Result<u64> {
        if member_ids.is_empty() {
            return Ok(0);
        }
        let rows = member_ids.iter().map(|id| recipients::ActiveModel {
            announcement_id: Set(self.id),
            member_id: Set(*id),
            ..Default::default()
        });
        let pair = [
            recipients::Column::AnnouncementId,
            recipients::Column::MemberId,
        ];
        let once = OnConflict::columns(pair).do_nothing().to_owned();
        let insert = recipients::Entity::insert_many(rows).on_conflict(once);
        let told = insert.exec_without_returning(tx).await?;
        self.notice(tx).await?.send(tx, member_ids).await?;
        Ok(told)
    }

    /// It names no author, so that it stays when their account goes, and no program, whose name
    /// may say what it treats.
    async fn notice(&self, tx: &Transaction) -> Result<Notice> {
        let class = match self.class_id {
            Some(id) => classes::Entity::find_by_id(id).one(tx).await?,
            None => None,
        };
        let coming = class.filter(|class| class.ends_at > tx.now);
        let title = match *self.audience {
            AudienceKind::Everyone => "Anuncio del club".to_owned(),
            AudienceKind::Program => "Anuncio de tu programa".to_owned(),
            _ => format!("Anuncio: {}", self.audience_label),
        };
        let kind = NotificationKind::Announcement;
        Ok(Notice {
            happens_at: coming.map(|class| class.starts_at),
            key: Some(self.notification_key()),
            stale_at: Some(self.created_at + WORTH_DELIVERING),
            ..Notice::new(kind, title, excerpt(&self.text), self.path())
        })
    }

    async fn take_back_some(&self, ctx: &AppContext) -> Result<bool> {
        let ids = (self.recipient_ids(&ctx.db, Order::Asc, MEMBERS_PER_SLICE)).await?;
        if ids.is_empty() {
            return Ok(false);
        }
        let tx = ctx.begin().await?;
        super::lock(&tx, self.id).await?;
        notifications::withdraw(&tx, &ids, &self.notification_key()).await?;
        recipients::Entity::delete_many()
            .filter(recipients::Column::AnnouncementId.eq(self.id))
            .filter(recipients::Column::MemberId.is_in(ids))
            .exec(&tx)
            .await?;
        tx.commit().await?;
        Ok(true)
    }

    async fn recipient_ids(
        &self,
        db: &impl ConnectionTrait,
        order: Order,
        most: u64,
    ) -> Result<Vec<Uuid>> {
        let ids = recipients::of(self.id)
            .order_by(recipients::Column::MemberId, order)
            .select_only()
            .column(recipients::Column::MemberId);
        Ok(ids.limit(most).into_tuple().all(db).await?)
    }
}
