//! Keeps a member's automatic records equal to what their logged sets show.

use std::collections::HashMap;

use valka_domain::{
    record::{Unit, exercise_key, exercise_name},
    workout::{FoundRecord, RecordBook},
};

use super::{Column, Entity, ROWS_PER_STATEMENT, Workout, group_by_workout};
use crate::models::{
    logged_sets, members,
    prelude::*,
    records::{self, Record},
};

impl Member {
    /// Call it after deleting workouts, or changing a record that was typed in.
    pub async fn recompute_records(&self, tx: &Transaction) -> Result<()> {
        members::lock(tx, self.id).await?;
        self.recompute_records_from(tx, None).await
    }

    /// Earlier records stand for all earlier sets, so a new workout never rereads years of them.
    pub(super) async fn recompute_records_from(
        &self,
        tx: &Transaction,
        first_day: Option<NaiveDate>,
    ) -> Result<()> {
        let all = records::Entity::find()
            .filter(records::Column::MemberId.eq(self.id))
            .order_by_asc(records::Column::Date)
            .all(tx)
            .await?;
        let (in_doubt, settled): (Vec<_>, Vec<_>) = all.into_iter().partition(|record| {
            record.workout_id.is_some() && first_day.is_none_or(|day| record.date >= day)
        });

        let mut book = RecordBook::default();
        let mut settled = settled.into_iter().peekable();
        let mut found = Vec::new();
        let workouts = self.workouts_from(tx, first_day).await?;
        let mut sets = group_by_workout(self.work_sets_from(tx, first_day).await?);
        for workout in &workouts {
            while let Some(record) = settled.next_if(|record| record.date <= workout.performed_on) {
                book.note(&record.exercise, *record.unit, record.value);
            }
            let new = book.add_workout(&sets.remove(&workout.id).unwrap_or_default());
            found.extend(new.into_iter().map(|record| (workout, record)));
        }
        replace_records(tx, in_doubt, found).await
    }

    async fn workouts_from(
        &self,
        tx: &Transaction,
        first_day: Option<NaiveDate>,
    ) -> Result<Vec<Workout>> {
        let workouts = Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .apply_if(first_day, |query, day| {
                query.filter(Column::PerformedOn.gte(day))
            })
            .order_by_asc(Column::PerformedOn)
            .order_by_asc(Column::PerformedAt)
            .order_by_asc(Column::Id);
        Ok(workouts.all(tx).await?)
    }

    async fn work_sets_from(
        &self,
        tx: &Transaction,
        first_day: Option<NaiveDate>,
    ) -> Result<Vec<logged_sets::StoredSet>> {
        let sets = logged_sets::Entity::find()
            .inner_join(Entity)
            .filter(Column::MemberId.eq(self.id))
            .apply_if(first_day, |query, day| {
                query.filter(Column::PerformedOn.gte(day))
            })
            .filter(logged_sets::Column::IsWarmUp.eq(false))
            .order_by_asc(logged_sets::Column::Position);
        Ok(sets.all(tx).await?)
    }
}

/// A record that still stands keeps its row, and so its id.
async fn replace_records(
    tx: &Transaction,
    stored: Vec<Record>,
    found: Vec<(&Workout, FoundRecord)>,
) -> Result<()> {
    let identity = |workout_id, exercise: &str, unit: Unit, value: f64| {
        (workout_id, exercise_key(exercise), unit, value.to_bits())
    };
    let mut stale: HashMap<_, i64> = (stored.iter())
        .map(|row| {
            (
                identity(row.workout_id, &row.exercise, *row.unit, row.value),
                row.id,
            )
        })
        .collect();
    let missing: Vec<_> = (found.into_iter())
        .filter(|(workout, new)| {
            stale
                .remove(&identity(
                    Some(workout.id),
                    &new.exercise,
                    new.unit,
                    new.value,
                ))
                .is_none()
        })
        .map(|(workout, new)| records::ActiveModel {
            id: NotSet,
            member_id: Set(workout.member_id),
            workout_id: Set(Some(workout.id)),
            exercise: Set(exercise_name(&new.exercise)),
            exercise_key: Set(exercise_key(&new.exercise)),
            value: Set(new.value),
            unit: Set(Coded(new.unit)),
            date: Set(workout.performed_on),
            created_at: Set(tx.now),
        })
        .collect();

    for ids in Vec::from_iter(stale.into_values()).chunks(ROWS_PER_STATEMENT) {
        let rows = records::Entity::delete_many().filter(records::Column::Id.is_in(ids.to_vec()));
        rows.exec(tx).await?;
    }
    for batch in missing.chunks(ROWS_PER_STATEMENT) {
        records::Entity::insert_many(batch.to_vec())
            .exec_without_returning(tx)
            .await?;
    }
    Ok(())
}
