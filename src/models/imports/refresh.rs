//! Completes the workouts that a member already has, when a file brings them again.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use valka_domain::{
    workout::TrainedSet,
    workout_import::{EarlierImport, PastWorkout, refreshed_sets},
};

use super::{Column, Entity};
use crate::models::{logged_sets, prelude::*, workouts};

/// Bounds the memory that comparing a file takes.
const WORKOUTS_AT_ONCE: usize = 40;

/// A stored workout that its file has more to say about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refresh {
    workout_id: i64,
    /// The one that the file was compared with.
    revision: i32,
    pub(super) sets: Vec<TrainedSet>,
    pub(super) added_sets: usize,
}

/// Each of `repeated` comes with the id of the workout that it is.
pub(super) async fn find(
    db: &impl ConnectionTrait,
    repeated: &[(i64, PastWorkout)],
) -> Result<Vec<Refresh>> {
    let mut found = Vec::new();
    for batch in repeated.chunks(WORKOUTS_AT_ONCE) {
        let written: HashMap<i64, &PastWorkout> =
            batch.iter().map(|(id, workout)| (*id, workout)).collect();
        let ids = || written.keys().copied().collect::<Vec<i64>>();
        let mut stored: HashMap<i64, Vec<TrainedSet>> = HashMap::new();
        let sets = logged_sets::Entity::find()
            .filter(logged_sets::Column::WorkoutId.is_in(ids()))
            .order_by_asc(logged_sets::Column::WorkoutId)
            .order_by_asc(logged_sets::Column::Position);
        for set in sets.all(db).await? {
            stored.entry(set.workout_id).or_default().push(set.into());
        }
        let workouts = workouts::Entity::find().filter(workouts::Column::Id.is_in(ids()));
        for workout in workouts.all(db).await? {
            let earlier = match workout.imported_revision {
                None => EarlierImport::FirstRelease,
                Some(revision) if revision == workout.revision => EarlierImport::Uncorrected,
                Some(_) => continue,
            };
            let stored = stored.remove(&workout.id).unwrap_or_default();
            let sets = refreshed_sets(&stored, &written[&workout.id].sets, earlier);
            if sets != stored {
                found.push(Refresh {
                    workout_id: workout.id,
                    revision: workout.revision,
                    added_sets: sets.len() - stored.len(),
                    sets,
                });
            }
        }
    }
    Ok(found)
}

impl Member {
    /// The sets that a workout gains belong to the import that brought it, and go with its undo.
    /// One that was corrected meanwhile stays as it is. Gives the exercises to review.
    pub(in crate::models) async fn refresh_workouts(
        &self,
        tx: &Transaction,
        all: Vec<Refresh>,
    ) -> Result<Vec<i64>> {
        let mut added: HashMap<Option<i64>, usize> = HashMap::new();
        let mut changes = Vec::new();
        for refresh in all {
            let unchanged = workouts::Entity::find_by_id(refresh.workout_id)
                .filter(workouts::Column::Revision.eq(refresh.revision));
            let Some(workout) = unchanged.one(tx).await? else {
                continue;
            };
            *added.entry(workout.import_id).or_default() += refresh.added_sets;
            let revision = workout.revision + 1;
            // One of the first release may have been corrected, so from now on it counts as that.
            let imported_revision = workout.imported_revision.map_or(0, |_| revision);
            let mut changed = workout.into_active_model();
            changed.revision = Set(revision);
            changed.imported_revision = Set(Some(imported_revision));
            changes.push((changed.update(tx).await?, refresh.sets));
        }
        for (import_id, count) in added {
            let count = i32::try_from(count).map_err(Error::internal)?;
            let total = sea_orm::ExprTrait::add(Expr::col(Column::SetsCount), count);
            let import = Entity::update_many().filter(Column::Id.eq(import_id));
            import.col_expr(Column::SetsCount, total).exec(tx).await?;
        }
        self.replace_sets(tx, changes).await
    }
}
