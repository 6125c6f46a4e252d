//! Completing a session, and adding to it what a later report brings.

use chrono::SubsecRound;
use valka_domain::{
    completion::{Effort, OutsideAttempt, completion_time, join_notes},
    workout::TrainedSet,
};

use super::{ActiveModel, Column, Completion, Entity, Target};
use crate::models::{
    attempts::{Attempt, CheckAttempt},
    members,
    notifications::about::training::{self, Source},
    points::AwardPoints,
    prelude::*,
    workouts::{Details, Workout},
};

/// Later reports of one session count as repeats, so that its notes cannot grow for ever.
const MAX_REPORTS: usize = 10;

/// What a member sends to say that a session is done.
pub struct Report {
    pub target: Target,
    pub client_id: Option<Uuid>,
    pub effort: Effort,
    pub completed_at: Option<DateTime<Utc>>,
    pub duration_seconds: Option<u32>,
    pub sets: Vec<TrainedSet>,
    pub details: Details,
}

pub struct Receipt {
    pub completion: Completion,
    /// Another report had completed the session, so this one earned nothing.
    pub already_completed: bool,
    /// The workout that holds other sets than those reported. The first sets stay.
    pub conflicting_workout_id: Option<i64>,
}

impl Member {
    pub async fn complete_session(&self, tx: &Transaction, report: Report) -> Result<Receipt> {
        members::lock_on_postgres(tx, self.id).await?;
        let target = report.target;
        let attempt = self
            .find_attempt(tx, target.enrollment_id, target.attempt)
            .await?;
        self.refuse_if_undone(tx, &attempt, &report).await?;
        match self.add_completion(tx, &attempt, &report).await {
            Ok(completion) => {
                if report.is_workout() {
                    self.store_workout(tx, &completion, None, &report).await?;
                }
                attempt.finish_if_done(tx).await?;
                Ok(Receipt {
                    completion,
                    already_completed: false,
                    conflicting_workout_id: None,
                })
            }
            Err(failure @ Error::Internal(_)) => Err(failure),
            // An earlier one is rare, so it is looked for last. It stands whatever the refusal was.
            Err(refusal) => {
                let earlier = attempt.completion_of(tx, target.session_id).await?;
                self.join_report(tx, earlier.ok_or(refusal)?, &report).await
            }
        }
    }

    async fn add_completion(
        &self,
        tx: &Transaction,
        attempt: &Attempt,
        report: &Report,
    ) -> Result<Completion> {
        let session = attempt
            .keep_session(tx, report.target.session_id, report.completed_at)
            .await?;
        let completed_at = attempt.completion_time(report.completed_at, tx.now)?;
        let completion = ActiveModel {
            id: NotSet,
            attempt_id: Set(attempt.id),
            member_id: Set(self.id),
            session_id: Set(session.session_id),
            session_title: Set(session.title),
            week_label: Set(session.week_label),
            prescription_id: Set(session.prescription_id),
            rpe: Set(report.effort.rpe.value()),
            notes: Set(report.effort.notes.clone()),
            completed_at: Set(completed_at),
            completed_on: Set(self.date_at(completed_at)),
            report_keys: Set(report.key().map(|key| Document(vec![key]))),
        };
        let once = OnConflict::columns([Column::AttemptId, Column::SessionId])
            .do_nothing()
            .to_owned();
        let inserted = Entity::insert_many([completion]).on_conflict(once);
        let completion = (inserted.exec_with_returning(tx).await?.pop())
            .ok_or_else(|| Error::conflict("Ya completaste esa sesión."))?;
        tx.enqueue(&AwardPoints {
            member_id: self.id,
            completion_id: completion.id,
        })
        .await?;
        tx.enqueue(&CheckAttempt::of(attempt)).await?;
        training::trained(tx, self.id, completion.completed_on).await?;
        if completion.notes.is_some() {
            training::noted(tx, self.id, Source::Completion(completion.id)).await?;
        }
        Ok(completion)
    }

    async fn store_workout(
        &self,
        tx: &Transaction,
        completion: &Completion,
        empty: Option<Workout>,
        report: &Report,
    ) -> Result<()> {
        self.attach_workout(tx, completion, empty, report).await?;
        if !report.details.is_empty()
            && let Some(workout) = completion.workout(tx).await?
        {
            workout.set_details(tx, &report.details).await?;
        }
        Ok(())
    }

    /// A repeat changes nothing, so it undoes no correction. Another report adds its notes and, if
    /// the session had no sets, its workout with the RPE that was felt in it.
    async fn join_report(
        &self,
        tx: &Transaction,
        completion: Completion,
        report: &Report,
    ) -> Result<Receipt> {
        let (key, mut keys) = (report.key(), completion.keys());
        let number = key.as_ref().and_then(|key| completion.report_number(key));
        let new_key = key.filter(|_| number.is_none() && keys.len() < MAX_REPORTS);
        let workout = completion.workout(tx).await?;
        let stored = match &workout {
            Some(workout) => workout.sets(tx).await?,
            None => Vec::new(),
        };
        let brought_the_sets = report.client_id.is_some()
            && report.client_id == workout.as_ref().and_then(|workout| workout.client_id);
        let conflicts = !stored.is_empty() && !report.sets.is_empty() && stored != report.sets;
        let brings_more = match workout {
            Some(_) => stored.is_empty() && !report.sets.is_empty(),
            None => report.is_workout(),
        };
        let brings_workout = brings_more && !brought_the_sets;

        let mut changed = completion.clone().into_active_model();
        if brings_workout {
            changed.rpe = Set(report.effort.rpe.value());
            self.store_workout(tx, &completion, workout.clone(), report)
                .await?;
        }
        let is_another = brings_workout || new_key.is_some();
        if is_another {
            let notes = join_notes(completion.notes.as_deref(), report.effort.notes.as_deref());
            if notes != completion.notes {
                training::noted(tx, self.id, Source::Completion(completion.id)).await?;
            }
            changed.notes = Set(notes);
        }
        if let Some(key) = new_key {
            keys.push(key);
            changed.report_keys = Set(Some(Document(keys)));
        }
        Ok(Receipt {
            completion: changed.update(tx).await?,
            already_completed: is_another || number > Some(0),
            conflicting_workout_id: (workout.filter(|_| conflicts && !brought_the_sets))
                .map(|workout| workout.id),
        })
    }
}

impl Report {
    fn is_workout(&self) -> bool {
        !self.sets.is_empty() || self.duration_seconds.is_some() || !self.details.is_empty()
    }
}

impl Attempt {
    pub(super) fn completion_time(
        &self,
        claimed: Option<DateTime<Utc>>,
        now: DateTime<Utc>,
    ) -> Result<DateTime<Utc>> {
        match completion_time(claimed, self.started_at, self.ended_at, now) {
            Ok(time) => Ok(time.trunc_subsecs(6)),
            Err(OutsideAttempt::AfterItEnded) => Err(Error::conflict(
                "Esa inscripción ya había terminado cuando hiciste la sesión.",
            )),
            Err(OutsideAttempt::BeforeItBegan) => Err(Error::invalid(
                "completed_at",
                "La fecha de la sesión es anterior a tu inscripción.",
            )),
        }
    }
}
