//! A member who was told an announcement, and whether they have read it.

use valka_domain::{ability::Ability, announcement::DAYS_ON_DASHBOARD};

use super::{Announcement, audience};
use crate::models::{members, notifications, prelude::*};

const MOST_UNREAD: u64 = 10;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "announcement_recipients")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub announcement_id: i64,
    pub member_id: Uuid,
    pub read_at: Option<DateTime<Utc>>,
}

impl ActiveModelBehavior for ActiveModel {}

pub(super) fn of(announcement_id: i64) -> Select<Entity> {
    Entity::find().filter(Column::AnnouncementId.eq(announcement_id))
}

impl Member {
    /// For staff, for those who were told, and for those who have joined its audience since.
    pub async fn find_announcement(
        &self,
        db: &impl ConnectionTrait,
        id: i64,
    ) -> Result<Announcement> {
        let announcement = super::find(db, id).await?;
        if self.can(Ability::Announce) {
            return Ok(announcement);
        }
        let is_for_them = of(id)
            .filter(Column::MemberId.eq(self.id))
            .exists(db)
            .await?
            || self.is_addressed_by(db, &announcement).await?;
        (is_for_them && announcement.withdrawn_at.is_none())
            .then_some(announcement)
            .ok_or_else(super::not_found)
    }

    /// The recent ones, newest first.
    pub async fn unread_announcements(
        &self,
        db: &impl ConnectionTrait,
        now: DateTime<Utc>,
    ) -> Result<Vec<Announcement>> {
        let same = sea_orm::ExprTrait::eq(
            Column::AnnouncementId.into_expr(),
            super::Column::Id.into_expr(),
        );
        let unread = Entity::find()
            .filter(same)
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::ReadAt.is_null())
            .select_only()
            .column(Column::Id);
        let recent = super::Entity::find()
            .filter(super::Column::CreatedAt.gt(now - TimeDelta::days(DAYS_ON_DASHBOARD)))
            .filter(super::Column::WithdrawnAt.is_null())
            .filter(Expr::exists(unread.into_query()))
            .order_by_desc(super::Column::CreatedAt)
            .order_by_desc(super::Column::Id);
        Ok(recent.limit(MOST_UNREAD).all(db).await?)
    }

    /// Its notification is read with it.
    pub async fn read_announcement(&self, tx: &Transaction, id: i64) -> Result<()> {
        let announcement = self.find_announcement(tx, id).await?;
        Entity::update_many()
            .col_expr(Column::ReadAt, Expr::val(tx.now))
            .filter(Column::AnnouncementId.eq(id))
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::ReadAt.is_null())
            .exec(tx)
            .await?;
        let own = notifications::keyed(self.id, &announcement.notification_key());
        notifications::mark_read(tx, own).await
    }

    async fn is_addressed_by(
        &self,
        db: &impl ConnectionTrait,
        announcement: &Announcement,
    ) -> Result<bool> {
        let Some(to) = announcement.addressed_to() else {
            return Ok(false);
        };
        let among = audience::members_of(to, None).filter(members::Column::Id.eq(self.id));
        Ok(among.exists(db).await?)
    }
}
