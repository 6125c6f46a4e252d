//! A workout's working sets, each with its exercise, and the marks that they make.

use std::collections::{BTreeSet, HashMap};

use valka_domain::workout::TrainedSet;

use crate::models::{exercise_marks::MarksByExercises, logged_sets, prelude::*};

/// In order. The two lists go side by side.
#[derive(Default)]
pub struct WorkSets {
    pub(super) sets: Vec<TrainedSet>,
    pub(super) exercise_ids: Vec<i64>,
}

impl WorkSets {
    /// By workout, for those that have any of these exercises.
    pub async fn load(
        db: &impl ConnectionTrait,
        workout_ids: Vec<i64>,
        exercise_ids: &[i64],
    ) -> Result<HashMap<i64, Self>> {
        let sets = logged_sets::Entity::find()
            .filter(logged_sets::Column::WorkoutId.is_in(workout_ids))
            .filter(logged_sets::among(exercise_ids))
            .filter(logged_sets::Column::IsWarmUp.eq(false))
            .order_by_asc(logged_sets::Column::WorkoutId)
            .order_by_asc(logged_sets::Column::Position);
        let mut by_workout: HashMap<i64, Self> = HashMap::new();
        for set in sets.all(db).await? {
            let work = by_workout.entry(set.workout_id).or_default();
            work.exercise_ids.push(set.exercise_id.unwrap_or_default());
            work.sets.push(set.into());
        }
        Ok(by_workout)
    }

    pub(super) fn of(&self, exercise_id: i64) -> impl Iterator<Item = &TrainedSet> {
        let pairs = self.sets.iter().zip(&self.exercise_ids);
        pairs.filter_map(move |(set, id)| (*id == exercise_id).then_some(set))
    }

    pub(super) fn only(self, exercise_ids: &[i64]) -> Self {
        let pairs = self.sets.into_iter().zip(self.exercise_ids);
        let (sets, exercise_ids) = pairs.filter(|(_, id)| exercise_ids.contains(id)).unzip();
        Self { sets, exercise_ids }
    }

    /// Raises the marks of each exercise, and of those that each of `steps` counts together.
    pub fn add_to(&self, marks: &mut MarksByExercises, workout_id: i64, steps: &[Vec<i64>]) {
        let trained = BTreeSet::from_iter(self.exercise_ids.iter().copied());
        let counted = |step: &Vec<i64>| {
            trained
                .iter()
                .copied()
                .filter(|id| step.contains(id))
                .collect()
        };
        let alone = trained.iter().map(|&id| vec![id]);
        let groups: BTreeSet<Vec<i64>> = alone.chain(steps.iter().map(counted)).collect();
        for group in groups.into_iter().filter(|group| !group.is_empty()) {
            let pairs = self.sets.iter().zip(&self.exercise_ids);
            let own = pairs.filter_map(|(set, id)| group.contains(id).then_some(set));
            marks
                .entry(group.clone())
                .or_default()
                .add_workout(workout_id, own);
        }
    }
}
