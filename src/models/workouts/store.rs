//! Storing workouts with their sets, and correcting the sets later.

use valka_domain::{
    exercise::ExerciseRow,
    record::exercise_key,
    workout::{LoggedSet, WarmUp},
};

use super::{ActiveModel, Column, Entity, ROWS_PER_STATEMENT, Workout};
use crate::models::{
    completions::{self, Completion},
    logged_sets, members,
    prelude::*,
};

/// Its sets and duration have passed the domain's checks.
pub struct NewWorkout {
    pub completion_id: Option<i64>,
    pub import_id: Option<i64>,
    pub fingerprint: Option<String>,
    pub title: String,
    pub notes: Option<String>,
    pub performed_at: DateTime<Utc>,
    pub duration_seconds: Option<u32>,
    pub sets: Vec<LoggedSet>,
}

impl Member {
    /// Stores workouts from outside any program, and finds their records.
    pub async fn store_workouts(&self, tx: &Transaction, workouts: Vec<NewWorkout>) -> Result<()> {
        members::lock(tx, self.id).await?;
        let Some(earliest) = workouts
            .iter()
            .map(|new| self.date_at(new.performed_at))
            .min()
        else {
            return Ok(());
        };
        let mut rows = Vec::new();
        for new in workouts {
            let workout = self.insert_workout(tx, &new).await?;
            rows.extend(workout.set_rows(new.sets, &[]));
        }
        insert_sets(tx, rows).await?;
        self.recompute_records_from(tx, Some(earliest)).await
    }

    /// The first sets reported for a completion stay. A completion made with one tap, perhaps on
    /// another device, still takes the sets that reach it later.
    pub(in crate::models) async fn attach_workout(
        &self,
        tx: &Transaction,
        completion: &Completion,
        sets: Vec<LoggedSet>,
        duration_seconds: Option<u32>,
    ) -> Result<()> {
        let attached = Entity::find().filter(Column::CompletionId.eq(completion.id));
        if (sets.is_empty() && duration_seconds.is_none()) || attached.one(tx).await?.is_some() {
            return Ok(());
        }
        let new = NewWorkout {
            completion_id: Some(completion.id),
            import_id: None,
            fingerprint: None,
            title: completion.session_title.clone(),
            notes: None,
            performed_at: completion.completed_at,
            duration_seconds,
            sets,
        };
        let workout = self.insert_workout(tx, &new).await?;
        let prescribed = completion.exercises(tx).await?;
        insert_sets(tx, workout.set_rows(new.sets, &prescribed)).await?;
        self.recompute_records_from(tx, Some(workout.performed_on))
            .await
    }

    /// Replaces a workout's sets. Its completion and points stay as they are.
    pub async fn correct_workout(
        &self,
        tx: &Transaction,
        id: i64,
        sets: Vec<LoggedSet>,
    ) -> Result<Workout> {
        members::lock(tx, self.id).await?;
        let workout = self.find_workout(tx, id).await?;
        let completion = match workout.completion_id {
            Some(id) => completions::Entity::find_by_id(id).one(tx).await?,
            None => None,
        };
        let prescribed = match completion {
            Some(completion) => completion.exercises(tx).await?,
            None => Vec::new(),
        };
        logged_sets::Entity::delete_many()
            .filter(logged_sets::Column::WorkoutId.eq(workout.id))
            .exec(tx)
            .await?;
        insert_sets(tx, workout.set_rows(sets, &prescribed)).await?;
        self.recompute_records_from(tx, Some(workout.performed_on))
            .await?;
        Ok(workout)
    }

    async fn insert_workout(&self, tx: &Transaction, new: &NewWorkout) -> Result<Workout> {
        let workout = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            completion_id: Set(new.completion_id),
            import_id: Set(new.import_id),
            fingerprint: Set(new.fingerprint.clone()),
            title: Set(new.title.clone()),
            notes: Set(new.notes.clone()),
            performed_at: Set(new.performed_at),
            performed_on: Set(self.date_at(new.performed_at)),
            duration_seconds: Set(new.duration_seconds.map(u32::cast_signed)),
        };
        Ok(workout.insert(tx).await?)
    }
}

impl Workout {
    fn set_rows(
        &self,
        sets: Vec<LoggedSet>,
        prescribed: &[ExerciseRow],
    ) -> Vec<logged_sets::ActiveModel> {
        let warm_up = WarmUp::of(prescribed);
        let row = |(set, position): (LoggedSet, i32)| logged_sets::ActiveModel {
            id: NotSet,
            workout_id: Set(self.id),
            member_id: Set(self.member_id),
            position: Set(position),
            exercise_key: Set(exercise_key(&set.exercise)),
            is_warm_up: Set(warm_up.includes(&set.exercise)),
            exercise: Set(set.exercise),
            reps: Set(set.reps.map(u32::cast_signed)),
            seconds: Set(set.seconds.map(u32::cast_signed)),
            load_kg: Set(set.load_kg),
        };
        sets.into_iter().zip(1..).map(row).collect()
    }
}

async fn insert_sets(tx: &Transaction, rows: Vec<logged_sets::ActiveModel>) -> Result<()> {
    for batch in rows.chunks(ROWS_PER_STATEMENT) {
        logged_sets::Entity::insert_many(batch.to_vec())
            .exec_without_returning(tx)
            .await?;
    }
    Ok(())
}
