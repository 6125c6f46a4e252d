//! Correcting a completion, and undoing it with all that it earned.

use valka_domain::workout::Correction;

use super::{Completion, Target};
use crate::models::{
    applause::{self, FeatKind},
    attempts::Attempt,
    members,
    notifications::about::training::{self, Source},
    points,
    prelude::*,
    workouts::{LoggedWorkout, Workout},
};

pub struct CompletionDetail {
    pub completion: Completion,
    pub workout: Option<LoggedWorkout>,
}

impl Member {
    pub async fn completion_detail(
        &self,
        db: &impl ConnectionTrait,
        target: Target,
    ) -> Result<CompletionDetail> {
        let (_, completion) = self.find_completion(db, target).await?;
        let workout = match completion.workout(db).await? {
            Some(workout) => Some(workout.with_sets(db).await?),
            None => None,
        };
        Ok(CompletionDetail {
            completion,
            workout,
        })
    }

    /// A new time moves its points, its records and its day in the streak.
    pub async fn correct_completion(
        &self,
        tx: &Transaction,
        target: Target,
        correction: Correction,
    ) -> Result<()> {
        members::lock(tx, self.id).await?;
        let (attempt, completion) = self.find_completion(tx, target).await?;
        let time = correction
            .time
            .map(|time| attempt.completion_time(Some(time), tx.now));
        let time = time.transpose()?;
        let before = self.history(tx).await?.milestones();

        let mut changed = completion.clone().into_active_model();
        if let Some(rpe) = correction.rpe {
            changed.rpe = Set(rpe.value());
        }
        if let Some(notes) = correction.notes {
            changed.notes = Set(notes);
            training::noted(tx, self.id, Source::Completion(completion.id)).await?;
        }
        if let Some(time) = time {
            changed.report_keys = Set(Some(Document(completion.fixed_keys())));
            changed.completed_at = Set(time);
            changed.completed_on = Set(self.date_at(time));
        }
        let completion = changed.update(tx).await?;
        let workout = match correction.duration_seconds {
            Some(Some(_)) => Some(self.workout_for(tx, &completion).await?),
            _ => completion.workout(tx).await?,
        };
        if let Some(workout) = workout {
            self.retime_workout(tx, workout, time, correction.duration_seconds)
                .await?;
        }
        points::follow_time_of(tx, &completion).await?;
        self.review_badges(tx, before).await
    }

    /// Its points, sets and records go with it. Undoing it again changes nothing.
    pub async fn undo_completion(&self, tx: &Transaction, target: Target) -> Result<()> {
        members::lock(tx, self.id).await?;
        let attempt = self
            .find_attempt(tx, target.enrollment_id, target.attempt)
            .await?;
        let Some(completion) = attempt.completion_of(tx, target.session_id).await? else {
            return Ok(());
        };
        let before = self.history(tx).await?.milestones();
        self.mark_completion_undone(tx, &completion).await?;
        if let Some(workout) = completion.workout(tx).await? {
            self.remove_workout(tx, workout).await?;
        }
        training::undone(tx, Source::Completion(completion.id)).await?;
        applause::withdraw_notifications(tx, FeatKind::Completion, completion.id).await?;
        completion.delete(tx).await?;
        attempt.reopen_if_short(tx, target.session_id).await?;
        self.review_badges(tx, before).await
    }

    /// Its workout, which is begun empty for a session that was ticked off, to take sets later.
    pub async fn open_workout(&self, tx: &Transaction, target: Target) -> Result<Workout> {
        members::lock(tx, self.id).await?;
        let (_, completion) = self.find_completion(tx, target).await?;
        self.workout_for(tx, &completion).await
    }

    async fn find_completion(
        &self,
        db: &impl ConnectionTrait,
        target: Target,
    ) -> Result<(Attempt, Completion)> {
        let attempt = self
            .find_attempt(db, target.enrollment_id, target.attempt)
            .await?;
        match attempt.completion_of(db, target.session_id).await? {
            Some(completion) => Ok((attempt, completion)),
            None => Err(Error::not_found("Esa sesión ya no figura como completada.")),
        }
    }
}
