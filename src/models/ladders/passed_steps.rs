//! The step that a workout took its member past. Marks say only where they stand now, so this is
//! noted as it happens, for their friends' activity.

use valka_domain::ladder::Evidence;

use super::{
    MatchedLadders, StoredLadder,
    evidence::{CountedSteps, add_bests, add_confirmed, evidence_of},
};
use crate::models::{
    confirmations, exercise_marks::MarksByExercises, exercises::Matches, prelude::*, records,
};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "passed_steps")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub workout_id: i64,
    pub ladder_id: i64,
    /// How many were behind them before the workout.
    pub steps_before: i32,
    /// Of the hardest one that it passed, as it was called then.
    pub step_name: String,
}

impl ActiveModelBehavior for ActiveModel {}

impl StoredLadder {
    /// The name of the last step passed, if more than `steps_before` are.
    fn passed_beyond(&self, steps_before: usize, evidence: &Evidence) -> Option<String> {
        let passed = self.ladder.place(evidence).passed;
        (passed > steps_before).then(|| self.ladder.steps[passed - 1].name.clone())
    }
}

impl Member {
    /// `earlier` has the marks that the workout changed, as they were. It reads no sets.
    pub(in crate::models) async fn note_passed_steps(
        &self,
        tx: &Transaction,
        workout_id: i64,
        earlier: MarksByExercises,
    ) -> Result<()> {
        if earlier.is_empty() {
            return Ok(());
        }
        let matched = MatchedLadders::for_member(tx, self.id).await?;
        let (ladders, ids) = matched.counting(&Vec::from_iter(earlier.keys().flatten().copied()));
        if ladders.is_empty() {
            return Ok(());
        }
        let (matches, mut marks) = (&matched.matches, self.marks(tx, &ids).await?);
        let counted = CountedSteps::new(&ladders, matches);
        let mut now = counted.evidence(&marks);
        marks.extend(earlier);
        let mut before = counted.evidence(&marks);
        let climbs = |before: &Evidence, now: &Evidence| -> Vec<ActiveModel> {
            let climb = |stored: &StoredLadder| {
                let steps_before = stored.ladder.place(before).passed;
                Some(ActiveModel {
                    id: NotSet,
                    member_id: Set(self.id),
                    workout_id: Set(workout_id),
                    ladder_id: Set(stored.id),
                    step_name: Set(stored.passed_beyond(steps_before, now)?),
                    steps_before: Set(steps_before as i32),
                })
            };
            ladders.iter().filter_map(climb).collect()
        };
        // The rest is read only on the few days on which the sets pass a step.
        if climbs(&before, &now).is_empty() {
            return Ok(());
        }
        (self.add_unlogged(tx, &mut [&mut before, &mut now], &ladders, matches)).await?;
        let further = OnConflict::columns([Column::WorkoutId, Column::LadderId])
            .update_column(Column::StepName)
            .to_owned();
        let insert = Entity::insert_many(climbs(&before, &now)).on_conflict(further);
        insert.exec_without_returning(tx).await?;
        Ok(())
    }

    /// After a correction: a step that only a mistyped set had passed goes, or comes down.
    pub(in crate::models) async fn review_passed_steps(
        &self,
        tx: &Transaction,
        workout_id: i64,
    ) -> Result<()> {
        let noted = Entity::find().filter(Column::WorkoutId.eq(workout_id));
        let noted = noted.all(tx).await?;
        if noted.is_empty() {
            return Ok(());
        }
        let matched = MatchedLadders::for_member(tx, self.id).await?;
        let (ladders, matches) = (&matched.ladders, &matched.matches);
        let mut evidence = evidence_of(ladders, matches, &self.marks(tx, &matches.ids()).await?);
        (self.add_unlogged(tx, &mut [&mut evidence], ladders, matches)).await?;
        for row in noted {
            let Some(stored) = ladders.iter().find(|stored| stored.id == row.ladder_id) else {
                continue;
            };
            let passed = stored.ladder.place(&evidence).passed;
            let mut behind = stored.ladder.steps.iter().take(passed);
            if behind.any(|step| step.name == row.step_name) {
                continue;
            }
            if let Some(name) = stored.passed_beyond(row.steps_before as usize, &evidence) {
                let mut lowered = row.into_active_model();
                lowered.step_name = Set(name);
                lowered.update(tx).await?;
            } else {
                row.delete(tx).await?;
            }
        }
        Ok(())
    }

    /// Typed records and confirmed steps.
    async fn add_unlogged(
        &self,
        tx: &Transaction,
        each: &mut [&mut Evidence],
        ladders: &[StoredLadder],
        matches: &Matches,
    ) -> Result<()> {
        let confirmed = confirmations::steps::standing(tx, &[self.id]).await?;
        let typed = records::bests(tx, self.typed_records()).await?;
        for evidence in each {
            add_confirmed(evidence, ladders, &confirmed);
            add_bests(evidence, ladders, matches, &typed);
        }
        Ok(())
    }
}
