//! Keeps what follows from a member's sets, their records and their marks, true to those sets.

use chrono::NaiveTime;

use super::{Column, Entity, ROWS_PER_STATEMENT, WorkSets, found_records::RecordFinder};
use crate::models::{
    exercise_marks::MarksByExercises, ladders::steps, logged_sets, members, prelude::*,
};

/// Bounds the memory that a history of any length takes.
const WORKOUTS_AT_ONCE: usize = 40;

impl Member {
    /// Works everything out again from every set.
    pub async fn recompute_records(&self, tx: &Transaction) -> Result<()> {
        members::lock(tx, self.id).await?;
        let ids = logged_sets::exercise_ids(tx, logged_sets::Column::MemberId.eq(self.id)).await?;
        self.review_sets(tx, &ids, None).await
    }

    /// Reads the sets of these exercises from `first_day` on. What is stored stands for the earlier
    /// ones, so a new workout never rereads years of them.
    pub(in crate::models) async fn review_sets(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
    ) -> Result<()> {
        let review = self.review_sets_and_compare(tx, exercise_ids, first_day);
        review.await.map(drop)
    }

    /// As [`Self::review_sets`], and gives the marks that it changed, as they were.
    pub(super) async fn review_sets_and_compare(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
    ) -> Result<MarksByExercises> {
        let mut earlier = MarksByExercises::new();
        for ids in exercise_ids.chunks(ROWS_PER_STATEMENT) {
            let is_reviewed = |group: &Vec<i64>| group.iter().any(|id| ids.contains(id));
            let mut steps = steps::counted_together(tx, self.id).await?;
            steps.retain(is_reviewed);
            let needed = [ids, &steps.concat()].concat();

            let mut records = RecordFinder::begin(tx, self.id, ids, first_day).await?;
            let stored_marks = self.marks(tx, ids).await?;
            let mut marks = first_day.map_or_else(MarksByExercises::new, |_| stored_marks.clone());
            let workouts = self.workouts_with(tx, ids, first_day).await?;
            for batch in workouts.chunks(WORKOUTS_AT_ONCE) {
                let workout_ids = batch.iter().map(|(id, ..)| *id).collect();
                let mut work = WorkSets::load(tx, workout_ids, &needed).await?;
                for &(id, day, import_id) in batch {
                    let work = work.remove(&id).unwrap_or_default();
                    work.add_to(&mut marks, id, &steps);
                    records.add_workout(id, day, import_id.is_some(), &work.only(ids));
                }
            }
            records.save(tx).await?;
            marks.retain(|group, _| is_reviewed(group));
            for (group, new) in &marks {
                let old = stored_marks.get(group);
                if old != Some(new) {
                    (earlier.entry(group.clone()))
                        .or_insert_with(|| old.cloned().unwrap_or_default());
                }
            }
            self.replace_marks(tx, &stored_marks, marks).await?;
        }
        Ok(earlier)
    }

    /// After sets of these exercises have left a workout. Only marks that it had set need the whole
    /// history again.
    pub(super) async fn review_removed_sets(
        &self,
        tx: &Transaction,
        (workout_id, day): (i64, NaiveDate),
        exercise_ids: &[i64],
    ) -> Result<()> {
        let mut marks = self.marks(tx, exercise_ids).await?;
        marks.retain(|_, marks| marks.rest_on(workout_id));
        let (from_the_start, from_that_day): (Vec<i64>, Vec<i64>) =
            (exercise_ids.iter()).partition(|id| marks.keys().any(|group| group.contains(id)));
        self.review_sets(tx, &from_the_start, None).await?;
        self.review_sets(tx, &from_that_day, Some(day)).await?;
        self.drop_unused_exercises(tx, exercise_ids).await
    }

    /// The id, day and import of each, oldest first.
    async fn workouts_with(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
    ) -> Result<Vec<(i64, NaiveDate, Option<i64>)>> {
        // The index has instants, and a day begins earlier in some zones than in UTC.
        let earliest = |day: NaiveDate| day.and_time(NaiveTime::MIN).and_utc() - TimeDelta::days(1);
        let trained = logged_sets::Entity::find()
            .filter(logged_sets::Column::ExerciseId.is_in(exercise_ids.to_vec()))
            .filter(logged_sets::Column::MemberId.eq(self.id))
            .apply_if(first_day, |query, day| {
                query.filter(logged_sets::Column::PerformedAt.gte(earliest(day)))
            })
            .select_only()
            .column(logged_sets::Column::WorkoutId);
        let workouts = Entity::find()
            .filter(Column::Id.in_subquery(trained.into_query()))
            .apply_if(first_day, |query, day| {
                query.filter(Column::PerformedOn.gte(day))
            })
            .order_by_asc(Column::PerformedOn)
            .order_by_asc(Column::PerformedAt)
            .order_by_asc(Column::Id)
            .select_only()
            .columns([Column::Id, Column::PerformedOn, Column::ImportId]);
        Ok(workouts.into_tuple().all(tx).await?)
    }
}
