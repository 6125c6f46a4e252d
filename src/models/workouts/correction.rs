//! Changing a stored workout, and the records that follow from it.

use chrono::SubsecRound;
use valka_domain::workout::{LoggedSet, WarmUp};

use super::Workout;
use crate::models::{completions, logged_sets, members, prelude::*, records};

impl Member {
    /// Replaces a workout's sets. Its completion and points stay as they are. `revision` is the one
    /// that the member saw; saving what is already there is no conflict.
    pub async fn correct_workout(
        &self,
        tx: &Transaction,
        id: i64,
        sets: Vec<LoggedSet>,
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
        logged_sets::Entity::delete_many()
            .filter(logged_sets::Column::WorkoutId.eq(workout.id))
            .exec(tx)
            .await?;
        self.add_sets(tx, &workout, sets, &warm_up).await?;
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
            self.recompute_records_from(tx, Some(old_day.min(workout.performed_on)))
                .await?;
        }
        Ok(workout)
    }

    /// Later workouts get back the records that it had kept from them.
    pub(in crate::models) async fn remove_workout(
        &self,
        tx: &Transaction,
        workout: Workout,
    ) -> Result<()> {
        let day = workout.performed_on;
        workout.delete(tx).await?;
        self.recompute_records_from(tx, Some(day)).await
    }
}

impl Workout {
    /// By its session or, when it has none, by the sets that it holds.
    async fn warm_up(&self, tx: &Transaction) -> Result<WarmUp> {
        if let Some(id) = self.completion_id
            && let Some(completion) = completions::Entity::find_by_id(id).one(tx).await?
        {
            return Ok(WarmUp::of(&completion.exercises(tx).await?));
        }
        let sets = logged_sets::Entity::find()
            .filter(logged_sets::Column::WorkoutId.eq(self.id))
            .filter(logged_sets::Column::IsWarmUp.eq(true))
            .all(tx)
            .await?;
        Ok(WarmUp::named(sets.iter().map(|set| set.exercise.as_str())))
    }
}
