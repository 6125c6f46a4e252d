//! Turns a member's marks, typed records and confirmed steps into what places them on the ladders.

use valka_domain::{
    ladder::{Evidence, Step},
    record::Unit,
};

use super::{StoredLadder, steps};
use crate::models::{
    confirmations::steps::ConfirmedStep, exercise_marks::MarksByExercises, exercises::Matches,
    prelude::*, records,
};

pub fn step_names(ladders: &[StoredLadder]) -> Vec<&str> {
    let steps = ladders.iter().flat_map(|stored| &stored.ladder.steps);
    steps.flat_map(Step::names).collect()
}

/// Gives each step the marks whose exercises it counts, all of them.
pub fn evidence_of(
    ladders: &[StoredLadder],
    matches: &Matches,
    marks: &MarksByExercises,
) -> Evidence {
    let mut evidence = Evidence::default();
    for step in ladders.iter().flat_map(|stored| &stored.ladder.steps) {
        let counted = steps::exercise_ids(step, matches);
        let own = marks
            .iter()
            .filter(|(ids, _)| ids.iter().all(|id| counted.contains(id)));
        evidence.add_marks(step, own.map(|(_, marks)| marks.clone()).collect());
    }
    evidence
}

pub fn add_confirmed(evidence: &mut Evidence, ladders: &[StoredLadder], rows: &[ConfirmedStep]) {
    for stored in ladders {
        for (index, step) in stored.ladder.steps.iter().enumerate() {
            if rows.iter().any(|row| row.is_of(stored.id, index)) {
                evidence.add_confirmed(step);
            }
        }
    }
}

/// `typed` is as [`records::bests`] gives them.
pub fn add_bests(
    evidence: &mut Evidence,
    ladders: &[StoredLadder],
    matches: &Matches,
    typed: &[(i64, Coded<Unit>, f64)],
) {
    for name in step_names(ladders).iter().filter(|_| !typed.is_empty()) {
        let id = matches.id_of(name);
        for (_, unit, value) in typed.iter().filter(|(other, ..)| Some(*other) == id) {
            evidence.add_record(name, *value, **unit);
        }
    }
}

impl Member {
    pub async fn add_typed_records(
        &self,
        db: &impl ConnectionTrait,
        evidence: &mut Evidence,
        ladders: &[StoredLadder],
        matches: &Matches,
    ) -> Result<()> {
        let typed = records::bests(db, self.typed_records()).await?;
        add_bests(evidence, ladders, matches, &typed);
        Ok(())
    }
}
