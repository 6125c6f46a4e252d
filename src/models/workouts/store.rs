//! Storing workouts with their sets.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use valka_domain::{
    record::exercise_key,
    workout::{TrainedSet, WarmUp},
};

use super::{ActiveModel, ROWS_PER_STATEMENT, WorkSets, Workout};
use crate::models::{
    completions::{Completion, Report},
    exercises::Matches,
    logged_sets, members,
    prelude::*,
};

/// Reading all that was trained since then takes less than finding out which days it can affect.
const RECENT: TimeDelta = TimeDelta::days(14);

/// Its sets and duration have passed the domain's checks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewWorkout {
    pub completion_id: Option<i64>,
    pub import_id: Option<i64>,
    pub fingerprint: Option<String>,
    pub title: String,
    pub notes: Option<String>,
    pub performed_at: DateTime<Utc>,
    pub duration_seconds: Option<u32>,
    pub client_id: Option<Uuid>,
    pub rpe: Option<f64>,
    pub sets: Vec<TrainedSet>,
}

impl NewWorkout {
    fn of(completion: &Completion) -> Self {
        Self {
            completion_id: Some(completion.id),
            title: completion.session_title.clone(),
            performed_at: completion.completed_at,
            ..Self::default()
        }
    }
}

impl Member {
    /// Stores workouts from outside any program, and finds their records.
    pub async fn store_workouts(&self, tx: &Transaction, workouts: Vec<NewWorkout>) -> Result<()> {
        members::lock(tx, self.id).await?;
        let (exercise_ids, first_day) = self.add_workouts(tx, workouts).await?;
        self.review_sets(tx, &exercise_ids, first_day).await
    }

    /// Gives their exercises and their first day, for the caller to review.
    pub(in crate::models) async fn add_workouts(
        &self,
        tx: &Transaction,
        workouts: Vec<NewWorkout>,
    ) -> Result<(Vec<i64>, Option<NaiveDate>)> {
        let first_day = workouts
            .iter()
            .map(|new| self.date_at(new.performed_at))
            .min();
        let sets: Vec<_> = workouts.iter().flat_map(|new| &new.sets).collect();
        let matches = self.exercises_of(tx, sets).await?;
        let mut rows = Vec::new();
        for new in workouts {
            let workout = self.insert_workout(tx, &new).await?;
            rows.extend(workout.set_rows(new.sets, &matches, &WarmUp::of_session(&[])));
            if rows.len() >= ROWS_PER_STATEMENT {
                insert_sets(tx, std::mem::take(&mut rows)).await?;
            }
        }
        insert_sets(tx, rows).await?;
        Ok((matches.ids(), first_day))
    }

    /// Gives other sets to imported workouts, and their exercises to the caller, to review. The new
    /// sets must have every exercise that the old ones had.
    pub(in crate::models) async fn replace_sets(
        &self,
        tx: &Transaction,
        changes: Vec<(Workout, Vec<TrainedSet>)>,
    ) -> Result<Vec<i64>> {
        let sets: Vec<_> = changes.iter().flat_map(|(_, sets)| sets).collect();
        let matches = self.exercises_of(tx, sets).await?;
        for (workout, sets) in changes {
            let own = logged_sets::Column::WorkoutId.eq(workout.id);
            let own = logged_sets::Entity::delete_many().filter(own);
            own.exec(tx).await?;
            insert_sets(tx, workout.set_rows(sets, &matches, &WarmUp::default())).await?;
        }
        Ok(matches.ids())
    }

    /// Stores a report's sets and duration with its completion, whose workout may exist `empty`.
    pub(in crate::models) async fn attach_workout(
        &self,
        tx: &Transaction,
        completion: &Completion,
        empty: Option<Workout>,
        report: &Report,
    ) -> Result<()> {
        if let Some(id) = report.client_id
            && self.workout_sent_as(tx, id).await?.is_some()
        {
            return Err(Error::conflict("Ese entrenamiento ya está guardado."));
        }
        let workout = match empty {
            Some(empty) => {
                let reported = report.duration_seconds.map(u32::cast_signed);
                let filled = ActiveModel {
                    client_id: Set(report.client_id),
                    duration_seconds: Set(reported.or(empty.duration_seconds)),
                    revision: Set(empty.revision + 1),
                    ..empty.into_active_model()
                };
                filled.update(tx).await?
            }
            None => {
                let new = NewWorkout {
                    client_id: report.client_id,
                    duration_seconds: report.duration_seconds,
                    ..NewWorkout::of(completion)
                };
                self.insert_workout(tx, &new).await?
            }
        };
        let warm_up = report.details.warm_up_in(&completion.exercises(tx).await?);
        self.add_sets(tx, &workout, report.sets.clone(), &warm_up)
            .await
    }

    /// The completion's workout, begun empty if it has none.
    pub(in crate::models) async fn workout_for(
        &self,
        tx: &Transaction,
        completion: &Completion,
    ) -> Result<Workout> {
        match completion.workout(tx).await? {
            Some(workout) => Ok(workout),
            None => self.insert_workout(tx, &NewWorkout::of(completion)).await,
        }
    }

    /// For a workout that has none. It finds their records too, and the steps that they pass.
    pub(super) async fn add_sets(
        &self,
        tx: &Transaction,
        workout: &Workout,
        sets: Vec<TrainedSet>,
        warm_up: &WarmUp,
    ) -> Result<()> {
        let ids = self.write_sets(tx, workout, sets, warm_up).await?;
        let earlier_marks = if tx.now - workout.performed_at < RECENT {
            let day = Some(workout.performed_on);
            self.review_days(tx, &ids, day, None).await?
        } else {
            let new = workout.work_sets(tx, &ids).await?;
            (self.review_changed_sets(tx, workout, &WorkSets::default(), &new)).await?
        };
        self.note_passed_steps(tx, workout.id, earlier_marks).await
    }

    /// Gives their exercises, for the caller to review.
    pub(super) async fn write_sets(
        &self,
        tx: &Transaction,
        workout: &Workout,
        sets: Vec<TrainedSet>,
        warm_up: &WarmUp,
    ) -> Result<Vec<i64>> {
        let matches = self.exercises_of(tx, sets.iter().collect()).await?;
        insert_sets(tx, workout.set_rows(sets, &matches, warm_up)).await?;
        Ok(matches.ids())
    }

    async fn exercises_of(&self, tx: &Transaction, sets: Vec<&TrainedSet>) -> Result<Matches> {
        let mut seen = HashSet::new();
        let names = sets.into_iter().map(|set| set.exercise.as_str());
        let names: Vec<_> = names.filter(|name| seen.insert(*name)).collect();
        self.match_or_add_exercises(tx, &names).await
    }

    pub(super) async fn insert_workout(
        &self,
        tx: &Transaction,
        new: &NewWorkout,
    ) -> Result<Workout> {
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
            client_id: Set(new.client_id),
            rpe: Set(new.rpe),
            revision: Set(1),
            imported_revision: Set(new.import_id.map(|_| 1)),
        };
        Ok(workout.insert(tx).await?)
    }
}

impl Workout {
    fn set_rows(
        &self,
        sets: Vec<TrainedSet>,
        matches: &Matches,
        warm_up: &WarmUp,
    ) -> Vec<logged_sets::ActiveModel> {
        let warm_ups = warm_up.marks(&sets);
        let row = |(set, position): (TrainedSet, i32)| logged_sets::ActiveModel {
            id: NotSet,
            workout_id: Set(self.id),
            member_id: Set(self.member_id),
            position: Set(position),
            performed_at: Set(Some(self.performed_at)),
            exercise_id: Set(matches.id_of(&set.exercise)),
            exercise_key: Set(exercise_key(&set.exercise)),
            is_warm_up: Set(warm_ups[position as usize - 1] || set.is_warm_up()),
            kind: Set(set.kind.map(Coded)),
            exercise: Set(set.exercise),
            reps: Set(set.reps.map(u32::cast_signed)),
            seconds: Set(set.seconds.map(u32::cast_signed)),
            distance_m: Set(set.distance_m.map(u32::cast_signed)),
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
