//! What follows from training: the day's reminder is answered, and staff hear of pain in a note.

use serde::{Deserialize, Serialize};
use valka_domain::{
    comment::EntryKey,
    health::{Flag, Note, Urgency},
    notification::NotificationKind,
};

use crate::{
    models::{
        athlete_findings, comments, completions, leave_surveys, members,
        notifications::{self, Notice, keyed, mark_read, reminders, withdraw_all},
        prelude::*,
        workouts,
    },
    queue::outbox::Job,
};

const URGENCIES: [Urgency; 2] = [Urgency::Professional, Urgency::Emergency];

/// Where an athlete wrote something. A survey goes by its attempt.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Completion(i64),
    Workout(i64),
    Comment(i64),
    Survey(i64),
}

pub async fn trained(tx: &Transaction, member_id: Uuid, day: NaiveDate) -> Result<()> {
    mark_read(tx, keyed(member_id, &reminders::key(day))).await
}

/// They wrote, changed or emptied it. Reading it for pain is slow, so a job does.
pub async fn noted(tx: &Transaction, member_id: Uuid, source: Source) -> Result<()> {
    tx.enqueue(&CheckNote { member_id, source }).await
}

pub async fn undone(tx: &Transaction, source: Source) -> Result<()> {
    withdraw_others(tx, source, None).await
}

async fn withdraw_others(tx: &Transaction, source: Source, kept: Option<Urgency>) -> Result<()> {
    for urgency in URGENCIES {
        if Some(urgency) != kept {
            withdraw_all(tx, &source.key(urgency)).await?;
        }
    }
    Ok(())
}

/// Makes what staff were told of a note agree with what it says now.
#[derive(Serialize, Deserialize)]
pub struct CheckNote {
    member_id: Uuid,
    source: Source,
}

impl Job for CheckNote {
    const NAME: &'static str = "check_note";

    fn member_id(&self) -> Option<Uuid> {
        Some(self.member_id)
    }
}

impl CheckNote {
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let Some(member) = members::Entity::find_by_id(self.member_id)
            .one(&ctx.db)
            .await?
        else {
            return Ok(());
        };
        let note = self.source.read(&ctx.db, &member).await?;
        let flag = Flag::among(note.as_slice(), member.date_at(ctx.now()));
        let urgency = flag.map(|flag| flag.urgency);
        if urgency.is_none() && !self.source.was_told(&ctx.db).await? {
            return Ok(());
        }

        let tx = ctx.begin().await?;
        members::lock_on_postgres(&tx, member.id).await?;
        // What changed it meanwhile has a job of its own.
        if self.source.read(&tx, &member).await? == note {
            withdraw_others(&tx, self.source, urgency).await?;
            if let Some(urgency) = urgency {
                let notice = self.source.notice(&member, urgency);
                notice.send_to_staff(&tx, &[member.id]).await?;
                athlete_findings::make_due(&tx, member.id).await?;
            }
        }
        tx.commit().await
    }
}

impl Source {
    async fn read(self, db: &impl ConnectionTrait, member: &Member) -> Result<Option<Note>> {
        Ok(match self {
            Self::Completion(id) => (completions::Entity::find_by_id(id).one(db).await?)
                .and_then(|it| Some(Note::of_training(it.completed_on, it.notes?))),
            Self::Workout(id) => (workouts::Entity::find_by_id(id).one(db).await?)
                .and_then(|it| Some(Note::of_training(it.performed_on, it.notes?))),
            Self::Comment(id) => (comments::Entity::find_by_id(id).one(db).await?)
                .map(|it| Note::of_training(member.date_at(it.created_at), it.text)),
            Self::Survey(attempt_id) => {
                let survey = leave_surveys::Entity::find()
                    .filter(leave_surveys::Column::AttemptId.eq(attempt_id));
                survey.one(db).await?.map(|it| {
                    Note::of_leave_survey(member.date_at(it.created_at), *it.reason, it.comments)
                })
            }
        })
    }

    async fn was_told(self, db: &impl ConnectionTrait) -> Result<bool> {
        let keys = URGENCIES.map(|urgency| self.key(urgency));
        let told = notifications::Entity::find().filter(notifications::Column::Key.is_in(keys));
        Ok(told.count(db).await? > 0)
    }

    /// A note that is corrected into an emergency is told again.
    fn key(self, urgency: Urgency) -> String {
        let flag = match urgency {
            Urgency::Professional => "pain",
            Urgency::Emergency => "emergency",
        };
        match self {
            Self::Completion(id) => format!("{flag}:completion-{id}"),
            Self::Workout(id) => format!("{flag}:workout-{id}"),
            Self::Comment(id) => format!("{flag}:comment-{id}"),
            Self::Survey(id) => format!("{flag}:survey-{id}"),
        }
    }

    /// It repeats no word of the note.
    fn notice(self, member: &Member, urgency: Urgency) -> Notice {
        let (title, what) = match urgency {
            Urgency::Professional => ("Posible dolor o lesión", "dolor o una lesión"),
            Urgency::Emergency => ("Posible urgencia", "una urgencia médica"),
        };
        let name = &member.display_name;
        let text = format!("{name} escribió algo que puede indicar {what}. Leelo en su página.");
        let (from, comment_id) = match self {
            Self::Completion(id) => (format!("?from={}", EntryKey::Completion(id)), None),
            Self::Workout(id) => (format!("?from={}", EntryKey::Workout(id)), None),
            Self::Comment(id) => (String::new(), Some(id)),
            Self::Survey(_) => (String::new(), None),
        };
        let path = format!("/admin/athletes/{}{from}", member.id);
        Notice {
            key: Some(self.key(urgency)),
            author_id: Some(member.id),
            comment_id,
            ..Notice::new(NotificationKind::PainFlag, title.to_owned(), text, path)
        }
    }
}
