//! A member's list of notifications, and reading them.

use sea_orm::Condition;
use valka_domain::notification::NotificationKind;

use super::{Column, Entity, Notification, mark_read};
use crate::models::prelude::*;

const PAGE_SIZE: usize = 30;

pub struct ListPage {
    /// Newest first.
    pub notifications: Vec<Notification>,
    pub has_earlier: bool,
}

impl Member {
    /// Staff's are hidden from someone who has lost the role, or owes a second factor.
    pub fn notifications(&self) -> Select<Entity> {
        Entity::find().filter(self.visible_notifications())
    }

    /// The latest, or those that came before the notification `before`.
    pub async fn notification_page(
        &self,
        db: &impl ConnectionTrait,
        before: Option<i64>,
    ) -> Result<ListPage> {
        let mut notifications = (self.notifications())
            .apply_if(before, |own, id| own.filter(Column::Id.lt(id)))
            .order_by_desc(Column::Id)
            .limit(PAGE_SIZE as u64 + 1)
            .all(db)
            .await?;
        let has_earlier = notifications.len() > PAGE_SIZE;
        notifications.truncate(PAGE_SIZE);
        Ok(ListPage {
            notifications,
            has_earlier,
        })
    }

    pub async fn unread_notifications(&self, db: &impl ConnectionTrait) -> Result<u64> {
        let unread = self.notifications().filter(Column::ReadAt.is_null());
        let ids = unread.select_only().column(Column::Id);
        Ok(ids.count(db).await?)
    }

    /// Only up to `last_id`, so that one which arrived meanwhile stays unread.
    pub async fn read_notifications(&self, tx: &Transaction, last_id: i64) -> Result<()> {
        let seen = self.visible_notifications().add(Column::Id.lte(last_id));
        mark_read(tx, seen).await
    }

    /// Marks it read. `None` if it is gone, or not theirs.
    pub async fn open_notification(
        &self,
        tx: &Transaction,
        id: i64,
    ) -> Result<Option<Notification>> {
        let own = self.visible_notifications().add(Column::Id.eq(id));
        mark_read(tx, own.clone()).await?;
        Ok(Entity::find().filter(own).one(tx).await?)
    }

    fn visible_notifications(&self) -> Condition {
        let hidden: Vec<_> = (NotificationKind::ALL.iter())
            .filter(|kind| !kind.is_for(self.acting_role()))
            .map(|kind| Coded(*kind))
            .collect();
        Condition::all()
            .add(Column::MemberId.eq(self.id))
            .add(Column::Kind.is_not_in(hidden))
    }
}
