//! What a workout holds besides its sets: its swaps and its scores.

use std::collections::HashMap;

use valka_domain::{
    exercise::TrainingRow,
    own_training::{Swap, check_swaps, warm_up_after},
    validation::field,
    workout::{AmrapScore, WarmUp, check_scores},
};

use super::{Workout, scores, swaps};
use crate::models::{members, prelude::*};

#[derive(Default)]
pub struct Details {
    pub swaps: Vec<Swap>,
    pub scores: Vec<AmrapScore>,
}

impl Details {
    pub fn check(swaps: Option<Vec<Swap>>, scores: Option<Vec<AmrapScore>>) -> Result<Self> {
        Ok(Self {
            swaps: field("swaps", check_swaps(swaps.unwrap_or_default()))?,
            scores: field("scores", check_scores(scores.unwrap_or_default()))?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.swaps.is_empty() && self.scores.is_empty()
    }

    pub(super) fn warm_up_in(&self, session: &[TrainingRow]) -> WarmUp {
        warm_up_after(session, &self.swaps)
    }

    /// By workout, for those that have any.
    pub(super) async fn of(db: &impl ConnectionTrait, ids: &[i64]) -> Result<HashMap<i64, Self>> {
        let mut found: HashMap<i64, Self> = HashMap::new();
        let swaps = swaps::Entity::find().filter(swaps::Column::WorkoutId.is_in(ids.to_vec()));
        for swap in swaps.order_by_asc(swaps::Column::Id).all(db).await? {
            let details = found.entry(swap.workout_id).or_default();
            details.swaps.push(swap.into());
        }
        let scores = scores::Entity::find().filter(scores::Column::WorkoutId.is_in(ids.to_vec()));
        for score in scores.order_by_asc(scores::Column::Id).all(db).await? {
            let details = found.entry(score.workout_id).or_default();
            details.scores.push(score.into());
        }
        Ok(found)
    }
}

impl Workout {
    pub(in crate::models) async fn details(&self, db: &impl ConnectionTrait) -> Result<Details> {
        let mut found = Details::of(db, &[self.id]).await?;
        Ok(found.remove(&self.id).unwrap_or_default())
    }

    /// In the place of any that it had.
    pub(in crate::models) async fn set_details(
        &self,
        tx: &Transaction,
        details: &Details,
    ) -> Result<()> {
        let old = swaps::Entity::delete_many().filter(swaps::Column::WorkoutId.eq(self.id));
        old.exec(tx).await?;
        let old = scores::Entity::delete_many().filter(scores::Column::WorkoutId.eq(self.id));
        old.exec(tx).await?;

        let rows = details.swaps.iter().map(|swap| swaps::ActiveModel {
            id: NotSet,
            member_id: Set(self.member_id),
            workout_id: Set(self.id),
            exercise: Set(swap.exercise.clone()),
            replacement: Set(swap.replacement.clone()),
            is_lasting: Set(swap.is_lasting),
        });
        let new = swaps::Entity::insert_many(Vec::from_iter(rows));
        new.exec_without_returning(tx).await?;
        let rows = details.scores.iter().map(|score| scores::ActiveModel {
            id: NotSet,
            member_id: Set(self.member_id),
            workout_id: Set(self.id),
            block_key: Set(score.key.clone()),
            title: Set(score.title.clone()),
            rounds: Set(score.rounds.into()),
            reps: Set(score.reps.into()),
        });
        let new = scores::Entity::insert_many(Vec::from_iter(rows));
        new.exec_without_returning(tx).await?;
        Ok(())
    }
}

impl Member {
    pub async fn correct_details(
        &self,
        tx: &Transaction,
        id: i64,
        details: &Details,
    ) -> Result<()> {
        members::lock(tx, self.id).await?;
        let workout = self.find_workout(tx, id).await?;
        workout.set_details(tx, details).await
    }
}
