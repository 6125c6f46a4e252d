//! Changing a stored workout, and the records that follow from it.

use chrono::SubsecRound;
use valka_domain::workout::{TrainedSet, WarmUp};

use super::{WorkSets, Workout};
use crate::models::{completions, logged_sets, members, prelude::*, records};

impl Member {
    /// Replaces a workout's sets. Its completion and points stay as they are. `revision` is the one
    /// that the member saw; saving what is already there is no conflict.
    pub async fn correct_workout(
        &self,
        tx: &Transaction,
        id: i64,
        sets: Vec<TrainedSet>,
        revision: Option<i32>,
    ) -> Result<Workout> {
        members::lock(tx, self.id).await?;
        let workout = self.find_workout(tx, id).await?;
        if workout.sets(tx).await? == sets {
            return Ok(workout);
        }
        if revision.is_some_and(|seen| seen != workout.revision) {
            return Err(Error::conflict(
                "Estas series cambiaron en otra pestaña o en otro dispositivo.",
            ));
        }
        let warm_up = workout.warm_up(tx).await?;
        let replaced = workout.exercise_ids(tx).await?;
        let old = workout.work_sets(tx, &replaced).await?;
        let own = logged_sets::Entity::delete_many().filter(workout.owns_set());
        own.exec(tx).await?;
        let written = self.write_sets(tx, &workout, sets, &warm_up).await?;
        let new = workout.work_sets(tx, &written).await?;
        let earlier_marks = self.review_changed_sets(tx, &workout, &old, &new).await?;
        self.note_passed_steps(tx, workout.id, earlier_marks)
            .await?;
        self.drop_unused_exercises(tx, &replaced).await?;
        self.review_passed_steps(tx, workout.id).await?;
        let revision = workout.revision + 1;
        let mut changed = workout.into_active_model();
        changed.revision = Set(revision);
        Ok(changed.update(tx).await?)
    }

    /// Each `None` leaves its value alone.
    pub(in crate::models) async fn retime_workout(
        &self,
        tx: &Transaction,
        workout: Workout,
        time: Option<DateTime<Utc>>,
        duration_seconds: Option<Option<u32>>,
    ) -> Result<Workout> {
        let old_day = workout.performed_on;
        let mut changed = workout.into_active_model();
        if let Some(seconds) = duration_seconds {
            changed.duration_seconds = Set(seconds.map(u32::cast_signed));
        }
        if let Some(time) = time {
            changed.performed_at = Set(time.trunc_subsecs(6));
            changed.performed_on = Set(self.date_at(time));
        }
        let workout = changed.update(tx).await?;
        if time.is_some() {
            records::Entity::update_many()
                .col_expr(records::Column::Date, Expr::val(workout.performed_on))
                .filter(records::Column::WorkoutId.eq(workout.id))
                .exec(tx)
                .await?;
            logged_sets::copy_times_of_workouts(tx, workout.owns_set()).await?;
            // Before the first of its two days and after the last, the marks to beat are the same.
            let new_day = workout.performed_on;
            let (first, last) = (old_day.min(new_day), old_day.max(new_day));
            let ids = workout.exercise_ids(tx).await?;
            self.review_days(tx, &ids, Some(first), Some(last)).await?;
        }
        Ok(workout)
    }

    /// Later workouts get back the records that it had kept from them.
    pub(in crate::models) async fn remove_workout(
        &self,
        tx: &Transaction,
        workout: Workout,
    ) -> Result<()> {
        let exercise_ids = workout.exercise_ids(tx).await?;
        let old = workout.work_sets(tx, &exercise_ids).await?;
        workout.clone().delete(tx).await?;
        self.review_changed_sets(tx, &workout, &old, &WorkSets::default())
            .await?;
        self.drop_unused_exercises(tx, &exercise_ids).await
    }
}

impl Workout {
    fn owns_set(&self) -> Expr {
        logged_sets::Column::WorkoutId.eq(self.id)
    }

    async fn exercise_ids(&self, tx: &Transaction) -> Result<Vec<i64>> {
        logged_sets::exercise_ids(tx, self.owns_set()).await
    }

    pub(super) async fn work_sets(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
    ) -> Result<WorkSets> {
        let mut loaded = WorkSets::load(tx, vec![self.id], exercise_ids).await?;
        Ok(loaded.remove(&self.id).unwrap_or_default())
    }

    /// By its session or, when it has none, by the sets that it holds.
    async fn warm_up(&self, tx: &Transaction) -> Result<WarmUp> {
        if let Some(id) = self.completion_id
            && let Some(completion) = completions::Entity::find_by_id(id).one(tx).await?
        {
            let rows = completion.exercises(tx).await?;
            return Ok(self.details(tx).await?.warm_up_in(&rows));
        }
        let sets = logged_sets::Entity::find()
            .filter(self.owns_set())
            .filter(logged_sets::Column::IsWarmUp.eq(true))
            // A set with a kind says it of itself, not of its exercise.
            .filter(logged_sets::Column::Kind.is_null())
            .all(tx)
            .await?;
        Ok(WarmUp::named(sets.iter().map(|set| set.exercise.as_str())))
    }
}
