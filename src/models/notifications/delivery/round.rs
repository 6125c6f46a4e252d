//! One run of a delivery job: what is to be sent now, and what is left for later.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    time::Instant,
};

use valka_domain::notification::can_wait;

use super::{Channel, DeliverNotifications, Delivery, stale_at};
use crate::models::{
    members,
    notifications::{self, LockScreen, Notification, preferences},
    prelude::*,
    push_subscriptions,
};

const MAX_TRIES: u32 = 8;
/// Doubled after each failure.
const FIRST_WAIT: TimeDelta = TimeDelta::seconds(30);
const LONGEST_WAIT: TimeDelta = TimeDelta::hours(1);

/// A delivery that is still wanted.
pub struct Due {
    pub notification: Notification,
    pub shown: LockScreen,
    pub member: Member,
    pub(super) delivery: Delivery,
}

pub struct Round {
    channel: Channel,
    failures: u32,
    began_at: DateTime<Utc>,
    /// Nothing is started after this, or the job's deadline could cut it short and repeat it all.
    closes_at: Instant,
    pub(super) due: VecDeque<Due>,
    /// By when they are due, and how often they have failed.
    later: BTreeMap<(DateTime<Utc>, u32), Vec<Delivery>>,
    pub(super) ended_subscriptions: Vec<i64>,
    /// How many failed for each cause, so that an outage logs a line and not one for each member.
    causes: BTreeMap<String, usize>,
}

impl DeliverNotifications {
    /// Everything is asked again, since the job may have waited through a night or a stop.
    pub async fn begin(&self, ctx: &AppContext) -> Result<Round> {
        let (db, now) = (&ctx.db, ctx.now());
        let ids = self.deliveries.iter().map(|one| one.notification_id);
        let unread = notifications::Entity::find()
            .filter(notifications::Column::Id.is_in(ids))
            .all(db)
            .await?;
        let unread: HashMap<_, _> = (unread.into_iter())
            .filter(|one| one.read_at.is_none() && stale_at(one) > now)
            .map(|one| (one.id, one))
            .collect();
        let member_ids: Vec<_> = unread.values().map(|one| one.member_id).collect();
        let preferences = preferences::of(db, &member_ids).await?;
        let members = members::Entity::find().filter(members::Column::Id.is_in(member_ids));
        let members = members.all(db).await?;
        let members: HashMap<_, _> = members.into_iter().map(|one| (one.id, one)).collect();

        let mut round = Round {
            channel: self.channel,
            failures: self.failures,
            began_at: now,
            closes_at: Instant::now() + ctx.settings().deadlines.job / 2,
            due: VecDeque::new(),
            later: BTreeMap::new(),
            ended_subscriptions: Vec::new(),
            causes: BTreeMap::new(),
        };
        // Reading a text for health is slow, and a job's texts are mostly one.
        let mut screens = HashMap::new();
        for &delivery in &self.deliveries {
            if let Some(notification) = unread.get(&delivery.notification_id)
                && let Some(member) = members.get(&notification.member_id)
                && let Some(wanted) = preferences.get(&member.id)
                && notification.is_for(member)
                && match self.channel {
                    Channel::Push => wanted.pushes(*notification.kind),
                    Channel::Mail => wanted.mails(*notification.kind),
                }
            {
                let words = (*notification.kind, &notification.title, &notification.text);
                let shown = (screens.entry(words)).or_insert_with(|| notification.lock_screen());
                let due = Due {
                    notification: notification.clone(),
                    shown: shown.clone(),
                    member: member.clone(),
                    delivery,
                };
                let held_until = (wanted.held_until(*notification.kind, now, member.zone()))
                    .filter(|end| notification.happens_at.is_none_or(|at| can_wait(*end, at)));
                match held_until {
                    Some(end) => round.put_off(&due, end, self.failures),
                    None => round.due.push_back(due),
                }
            }
        }
        Ok(round)
    }
}

impl Round {
    pub fn take(&mut self) -> Option<Due> {
        if Instant::now() > self.closes_at {
            return None;
        }
        self.due.pop_front()
    }

    /// It is tried again, no sooner than the other side asked.
    pub fn retry(&mut self, due: &Due, cause: String, asked_wait: Option<TimeDelta>) {
        self.note_failure(cause);
        let failures = self.failures + 1;
        if failures < MAX_TRIES {
            let wait = (FIRST_WAIT * (1 << self.failures)).max(asked_wait.unwrap_or_default());
            self.put_off(due, self.began_at + wait.min(LONGEST_WAIT), failures);
        }
    }

    pub(super) fn note_failure(&mut self, cause: String) {
        *self.causes.entry(cause).or_default() += 1;
    }

    fn put_off(&mut self, due: &Due, until: DateTime<Utc>, failures: u32) {
        if until < stale_at(&due.notification) {
            let together = self.later.entry((until, failures)).or_default();
            together.push(due.delivery);
        }
    }

    /// Writes nothing when all went well.
    pub async fn finish(mut self, ctx: &AppContext) -> Result<()> {
        for (cause, count) in &self.causes {
            tracing::warn!(count, %cause, "notifications not delivered");
        }
        while let Some(unstarted) = self.due.pop_front() {
            self.put_off(&unstarted, self.began_at, self.failures);
        }
        if self.later.is_empty() && self.ended_subscriptions.is_empty() {
            return Ok(());
        }
        let tx = ctx.begin().await?;
        push_subscriptions::delete(&tx, self.ended_subscriptions).await?;
        for ((due_at, failures), deliveries) in self.later {
            (self.channel.enqueue(&tx, &deliveries, failures, due_at)).await?;
        }
        tx.commit().await
    }
}
