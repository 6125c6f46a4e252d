//! Deletes many workouts, a slice at a time.

use super::{Column, Entity};
use crate::models::{
    history_slices::{WORKOUTS_PER_SLICE, pack_workouts},
    logged_sets,
    prelude::*,
};

/// Gives the exercises that lost sets, for the caller to review, or `None` if no workout was left.
pub async fn delete_some(tx: &Transaction, workouts: Expr) -> Result<Option<Vec<i64>>> {
    let sets = Expr::cust("(SELECT COUNT(*) FROM logged_sets WHERE workout_id = workouts.id)");
    let sized: Vec<(i64, i64)> = Entity::find()
        .filter(workouts)
        .select_only()
        .column(Column::Id)
        .expr(sets)
        .limit(WORKOUTS_PER_SLICE)
        .into_tuple()
        .all(tx)
        .await?;
    let slices = pack_workouts(sized, |(_, sets)| sets.unsigned_abs() as usize);
    let Some(first) = slices.first() else {
        return Ok(None);
    };
    let ids: Vec<i64> = first.iter().map(|(id, _)| *id).collect();
    let their_sets = logged_sets::Column::WorkoutId.is_in(ids.clone());
    let exercise_ids = logged_sets::exercise_ids(tx, their_sets).await?;
    let some = Entity::delete_many().filter(Column::Id.is_in(ids));
    some.exec(tx).await?;
    Ok(Some(exercise_ids))
}
