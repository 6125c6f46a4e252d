//! Keeps what follows from a member's sets, their records and their marks, true to those sets.

use chrono::NaiveTime;
use sea_orm::Condition;

use super::{Column, Entity, ROWS_PER_STATEMENT, WorkSets, found_records::RecordFinder};
use crate::models::{
    exercise_marks::MarksByExercises,
    history_slices::{ROWS_PER_SLICE, exceeds_a_slice},
    ladders::MatchedLadders,
    logged_sets, members,
    prelude::*,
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
        let review = self.review_days(tx, exercise_ids, first_day, None);
        review.await.map(drop)
    }

    /// A slice of [`Self::review_sets`]. Gives the day to go on from, unless it reached the end.
    pub(in crate::models) async fn review_some_days(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
    ) -> Result<Option<NaiveDate>> {
        let last_day = self.last_day_of_slice(tx, exercise_ids, first_day).await?;
        self.review_days(tx, exercise_ids, first_day, last_day)
            .await?;
        Ok(last_day.and_then(|day| day.succ_opt()))
    }

    /// Whether reviewing them from `first_day` on is too much for one transaction.
    pub(in crate::models) async fn has_many_sets(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
    ) -> Result<bool> {
        exceeds_a_slice(tx, "logged_sets", self.sets_since(exercise_ids, first_day)).await
    }

    async fn last_day_of_slice(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
    ) -> Result<Option<NaiveDate>> {
        if !self.has_many_sets(tx, exercise_ids, first_day).await? {
            return Ok(None);
        }
        // Through the workouts, whose index is in order of time.
        let day = logged_sets::Entity::find()
            .inner_join(Entity)
            .filter(Column::MemberId.eq(self.id))
            .filter(logged_sets::among(exercise_ids))
            .apply_if(first_day, |query, day| {
                query
                    .filter(Column::PerformedAt.gte(before_anywhere(day)))
                    .filter(Column::PerformedOn.gte(day))
            })
            .order_by_asc(Column::PerformedAt)
            .select_only()
            .column(Column::PerformedOn)
            .offset(ROWS_PER_SLICE);
        Ok(day.into_tuple().one(tx).await?)
    }

    /// Gives the marks that it changed, as they were.
    pub(in crate::models) async fn review_days(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
        last_day: Option<NaiveDate>,
    ) -> Result<MarksByExercises> {
        let mut earlier = MarksByExercises::new();
        for ids in exercise_ids.chunks(ROWS_PER_STATEMENT) {
            let is_reviewed = |group: &Vec<i64>| group.iter().any(|id| ids.contains(id));
            let mut steps = MatchedLadders::for_member(tx, self.id)
                .await?
                .counted_together();
            steps.retain(is_reviewed);
            let needed = [ids, &steps.concat()].concat();

            let mut records = RecordFinder::begin(tx, self.id, ids, first_day, last_day).await?;
            let stored_marks = self.marks(tx, ids).await?;
            let mut marks = first_day.map_or_else(MarksByExercises::new, |_| stored_marks.clone());
            let workouts = self.workouts_with(tx, ids, first_day, last_day).await?;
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

    /// The id, day and import of each, oldest first.
    async fn workouts_with(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
        last_day: Option<NaiveDate>,
    ) -> Result<Vec<(i64, NaiveDate, Option<i64>)>> {
        let trained = logged_sets::Entity::find()
            .filter(self.sets_since(exercise_ids, first_day))
            .apply_if(last_day, |query, day| {
                query.filter(logged_sets::Column::PerformedAt.lt(after_anywhere(day)))
            })
            .select_only()
            .column(logged_sets::Column::WorkoutId);
        let workouts = Entity::find()
            .filter(Column::Id.in_subquery(trained.into_query()))
            .apply_if(first_day, |query, day| {
                query.filter(Column::PerformedOn.gte(day))
            })
            .apply_if(last_day, |query, day| {
                query.filter(Column::PerformedOn.lte(day))
            })
            .order_by_asc(Column::PerformedOn)
            .order_by_asc(Column::PerformedAt)
            .order_by_asc(Column::Id)
            .select_only()
            .columns([Column::Id, Column::PerformedOn, Column::ImportId]);
        Ok(workouts.into_tuple().all(tx).await?)
    }

    fn sets_since(&self, exercise_ids: &[i64], first_day: Option<NaiveDate>) -> Condition {
        let since = |day| logged_sets::Column::PerformedAt.gte(before_anywhere(day));
        Condition::all()
            .add(logged_sets::Column::ExerciseId.is_in(exercise_ids.to_vec()))
            .add(logged_sets::Column::MemberId.eq(self.id))
            .add_option(first_day.map(since))
    }
}

/// The indexes have instants, and a day begins earlier in some zones than in UTC.
fn before_anywhere(day: NaiveDate) -> DateTime<Utc> {
    day.and_time(NaiveTime::MIN).and_utc() - TimeDelta::days(1)
}

fn after_anywhere(day: NaiveDate) -> DateTime<Utc> {
    day.and_time(NaiveTime::MIN).and_utc() + TimeDelta::days(2)
}
