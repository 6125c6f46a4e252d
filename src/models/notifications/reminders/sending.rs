//! Reminds those whose hour has come, a slice in each transaction.

use std::collections::HashMap;

use sea_orm::{
    Condition,
    sea_query::{LockBehavior, LockType},
};
use serde::{Deserialize, Serialize};
use valka_domain::{
    notification::{LATEST, NotificationKind, Preferences, Reminder, Run, next_hour},
    standing::AccountState,
};

use super::{Column, Entity, key, row, save, training};
use crate::{
    models::{
        attempts::{self, Attempt},
        members,
        notifications::{self, Notice, mark_read, preferences},
        prelude::*,
    },
    queue::outbox::Job,
};

const SLICE: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct SendTrainingReminders;

impl Job for SendTrainingReminders {
    const NAME: &'static str = "send_training_reminders";
}

impl SendTrainingReminders {
    /// A row moves to its next day in the transaction that reminds, so two workers remind once.
    pub async fn run(&self, tx: &Transaction) -> Result<()> {
        let due = Entity::find()
            .filter(Column::DueAt.lte(tx.now))
            .order_by_asc(Column::DueAt)
            .limit(SLICE as u64)
            .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked)
            .all(tx)
            .await?;
        if due.is_empty() {
            return Ok(());
        }
        let runs: HashMap<_, _> = due.iter().map(|row| (row.member_id, row.run())).collect();
        let ids: Vec<Uuid> = runs.keys().copied().collect();
        let mut rows = Vec::new();
        let mut reminded: HashMap<(NaiveDate, Reminder), Vec<Uuid>> = HashMap::new();
        for day in MemberDay::read(tx, &ids).await? {
            let (id, today) = (day.member.id, day.member.date_at(tx.now));
            let mut run = runs[&id].after_training(day.last_trained);
            if day.attempt.is_none() {
                run = Run::default();
            }
            if day.calls_for_reminder(tx.now)
                && let Some(reminder) = run.remind(today)
            {
                reminded.entry((today, reminder)).or_default().push(id);
            }
            rows.push(row(id, day.hour_after(tx.now), run));
        }
        save(tx, rows).await?;
        for ((today, reminder), ids) in reminded {
            remind(tx, &ids, today, reminder).await?;
        }
        if due.len() == SLICE {
            tx.enqueue(self).await?;
        }
        Ok(())
    }
}

/// Earlier reminders count as read, so that they do not pile up on the bell.
async fn remind(
    tx: &Transaction,
    ids: &[Uuid],
    today: NaiveDate,
    reminder: Reminder,
) -> Result<()> {
    let kind = NotificationKind::TrainingDay;
    let earlier = Condition::all()
        .add(notifications::Column::MemberId.is_in(ids.iter().copied()))
        .add(notifications::Column::Kind.eq(Coded(kind)))
        .add(notifications::Column::Key.ne(key(today)));
    mark_read(tx, earlier).await?;
    let (title, text) = (reminder.title().to_owned(), reminder.text().to_owned());
    let notice = Notice {
        key: Some(key(today)),
        stale_at: Some(tx.now + LATEST),
        ..Notice::new(kind, title, text, "/train".to_owned())
    };
    notice.send(tx, ids).await
}

/// All that decides whether a member is reminded today.
struct MemberDay {
    member: Member,
    preferences: Preferences,
    attempt: Option<Attempt>,
    last_trained: Option<NaiveDate>,
    has_class_today: bool,
}

impl MemberDay {
    async fn read(tx: &Transaction, ids: &[Uuid]) -> Result<Vec<Self>> {
        let members = members::Entity::find().filter(members::Column::Id.is_in(ids.to_vec()));
        let active = attempts::active().filter(attempts::Column::MemberId.is_in(ids.to_vec()));
        let mut attempts: HashMap<_, _> = (active.all(tx).await?.into_iter())
            .map(|attempt| (attempt.member_id, attempt))
            .collect();
        let mut preferences = preferences::of(tx, ids).await?;
        let trained = training::last_days(tx, ids, tx.now).await?;
        let classes = training::booked_classes(tx, ids, tx.now).await?;
        let day = |member: Member| Self {
            preferences: preferences.remove(&member.id).unwrap_or_default(),
            attempt: attempts.remove(&member.id),
            last_trained: trained.get(&member.id).copied(),
            has_class_today: classes.iter().any(|(id, starts_at)| {
                *id == member.id && member.date_at(*starts_at) == member.date_at(tx.now)
            }),
            member,
        };
        Ok(members.all(tx).await?.into_iter().map(day).collect())
    }

    fn hour_after(&self, instant: DateTime<Utc>) -> DateTime<Utc> {
        next_hour(self.preferences.reminder_hour, instant, &self.member.zone())
    }

    fn calls_for_reminder(&self, now: DateTime<Utc>) -> bool {
        let today = self.member.date_at(now);
        let is_their_hour = self.hour_after(now - LATEST) <= now;
        let is_scheduled = |attempt: &Attempt| attempt.commitment(&self.member).schedules(today);
        is_their_hour
            && self.attempt.as_ref().is_some_and(is_scheduled)
            && self.last_trained < Some(today)
            && !self.has_class_today
            && self.preferences.wants(NotificationKind::TrainingDay)
            && self.member.account_state() == AccountState::Active
    }
}
