//! How much one slice does.

use sea_orm::sea_query::Query;

use crate::models::prelude::*;

/// A slice ends with the workout, or the day, in which it reaches this many.
pub const ROWS_PER_SLICE: u64 = 500;
pub const WORKOUTS_PER_SLICE: u64 = 100;

pub async fn exceeds_a_slice(
    db: &impl ConnectionTrait,
    table: &'static str,
    rows: sea_orm::Condition,
) -> Result<bool> {
    let beyond = Query::select()
        .column("id")
        .from(table)
        .cond_where(rows)
        .limit(1)
        .offset(ROWS_PER_SLICE)
        .take();
    Ok(db.query_one(&beyond).await?.is_some())
}

/// Keeps their order.
pub fn pack_workouts<T>(workouts: Vec<T>, sets_of: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let mut slices: Vec<Vec<T>> = Vec::new();
    let mut sets = 0;
    for workout in workouts {
        let own = sets_of(&workout) as u64;
        match slices.last_mut() {
            Some(last) if sets < ROWS_PER_SLICE && (last.len() as u64) < WORKOUTS_PER_SLICE => {
                last.push(workout);
                sets += own;
            }
            _ => {
                slices.push(vec![workout]);
                sets = own;
            }
        }
    }
    slices
}
