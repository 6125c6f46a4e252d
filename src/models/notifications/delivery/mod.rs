//! Has notifications pushed and mailed. A job carries many, so that a large announcement makes few
//! writes, and what it could not deliver goes into a new job, so that the rest are not sent again.

mod pushing;
mod round;

use std::collections::HashMap;

pub use round::{Due, Round};
use serde::{Deserialize, Serialize};

use super::{Notification, preferences};
use crate::{
    models::{prelude::*, push_subscriptions},
    queue::outbox::{self, Job, Lane},
};

/// For a notification that names no instant of its own.
const STALE_AFTER: TimeDelta = TimeDelta::hours(24);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    Push,
    Mail,
}

/// One notification on its way to one browser, or to its member's mailbox.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Delivery {
    notification_id: i64,
    subscription_id: Option<i64>,
}

#[derive(Serialize, Deserialize)]
pub struct DeliverNotifications {
    pub channel: Channel,
    deliveries: Vec<Delivery>,
    /// How often these have failed.
    failures: u32,
}

impl Job for DeliverNotifications {
    const NAME: &'static str = "deliver_notifications";
}

/// Writes nothing for members who have no browser subscribed and want no mail.
pub async fn enqueue(tx: &Transaction, new: &[Notification]) -> Result<()> {
    if new.is_empty() {
        return Ok(());
    }
    let member_ids: Vec<_> = new.iter().map(|one| one.member_id).collect();
    let preferences = preferences::of(tx, &member_ids).await?;
    let browsers = subscription_ids(tx, member_ids).await?;
    let (mut pushes, mut mails) = (Vec::new(), Vec::new());
    for notification in new {
        let Some(wanted) = preferences.get(&notification.member_id) else {
            continue;
        };
        let delivery = |subscription_id| Delivery {
            notification_id: notification.id,
            subscription_id,
        };
        if wanted.pushes(*notification.kind) {
            let own = browsers.get(&notification.member_id).into_iter().flatten();
            pushes.extend(own.map(|id| delivery(Some(*id))));
        }
        if wanted.mails(*notification.kind) {
            mails.push(delivery(None));
        }
    }
    Channel::Push.enqueue(tx, &pushes, 0, tx.now).await?;
    Channel::Mail.enqueue(tx, &mails, 0, tx.now).await
}

/// How many mails wait for another try after failing at least that often.
pub async fn failing_mails(db: &impl ConnectionTrait, failures: u32) -> Result<u64> {
    let lane = outbox::Column::Lane.eq(Coded(Lane::NotificationMail));
    let jobs = outbox::Entity::find().filter(lane).all(db).await?;
    let read = |job: outbox::OutboxJob| serde_json::from_value(job.arguments.0).ok();
    let jobs = jobs.into_iter().filter_map::<DeliverNotifications, _>(read);
    let failing = jobs.filter(|job| job.failures >= failures);
    Ok(failing.map(|job| job.deliveries.len() as u64).sum())
}

async fn subscription_ids(
    tx: &Transaction,
    member_ids: Vec<Uuid>,
) -> Result<HashMap<Uuid, Vec<i64>>> {
    use push_subscriptions::{Column, Entity};
    let rows: Vec<(Uuid, i64)> = Entity::find()
        .filter(Column::MemberId.is_in(member_ids))
        .select_only()
        .columns([Column::MemberId, Column::Id])
        .into_tuple()
        .all(tx)
        .await?;
    let mut by_member = HashMap::<_, Vec<_>>::new();
    for (member_id, id) in rows {
        by_member.entry(member_id).or_default().push(id);
    }
    Ok(by_member)
}

impl Channel {
    async fn enqueue(
        self,
        tx: &Transaction,
        deliveries: &[Delivery],
        failures: u32,
        due_at: DateTime<Utc>,
    ) -> Result<()> {
        // A crash repeats a job. A phone shows a repeated push once, but a mailbox does not.
        let (lane, per_job) = match self {
            Self::Push => (Lane::Push, 200),
            Self::Mail => (Lane::NotificationMail, 10),
        };
        for some in deliveries.chunks(per_job) {
            let job = DeliverNotifications {
                channel: self,
                deliveries: some.to_vec(),
                failures,
            };
            let arguments = serde_json::to_value(job).map_err(Error::internal)?;
            outbox::add(
                tx,
                DeliverNotifications::NAME,
                lane,
                arguments,
                None,
                due_at,
            )
            .await?;
        }
        Ok(())
    }
}

fn stale_at(notification: &Notification) -> DateTime<Utc> {
    (notification.stale_at).unwrap_or(notification.created_at + STALE_AFTER)
}
