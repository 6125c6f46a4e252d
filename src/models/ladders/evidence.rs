//! Turns a member's marks, typed records and confirmed steps into what places them on the ladders.

use valka_domain::{
    ladder::{Evidence, Step},
    record::Unit,
};

use super::{StoredLadder, steps};
use crate::models::{
    confirmations::steps::ConfirmedStep, exercise_marks::MarksByExercises, exercises::Matches,
    prelude::*,
};

pub fn step_names(ladders: &[StoredLadder]) -> Vec<&str> {
    let steps = ladders.iter().flat_map(|stored| &stored.ladder.steps);
    steps.flat_map(Step::names).collect()
}

/// Each step with the ids of its exercises, worked out once for any number of members.
pub struct CountedSteps<'a>(Vec<(&'a Step, Vec<i64>)>);

impl<'a> CountedSteps<'a> {
    pub fn new(ladders: &'a [StoredLadder], matches: &Matches) -> Self {
        let all = ladders.iter().flat_map(|stored| &stored.ladder.steps);
        let counted = all.map(|step| (step, steps::exercise_ids(step, matches)));
        Self(counted.collect())
    }

    pub fn exercise_ids(&self) -> Vec<Vec<i64>> {
        self.0.iter().map(|(_, ids)| ids.clone()).collect()
    }

    /// Gives each step the marks whose exercises it counts, all of them.
    pub fn evidence(&self, marks: &MarksByExercises) -> Evidence {
        let mut evidence = Evidence::default();
        for (step, counted) in &self.0 {
            let own = marks
                .iter()
                .filter(|(ids, _)| ids.iter().all(|id| counted.contains(id)));
            let own: Vec<_> = own.map(|(_, marks)| marks.clone()).collect();
            if !own.is_empty() {
                evidence.add_marks(step, own);
            }
        }
        evidence
    }
}

pub fn evidence_of(
    ladders: &[StoredLadder],
    matches: &Matches,
    marks: &MarksByExercises,
) -> Evidence {
    CountedSteps::new(ladders, matches).evidence(marks)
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

/// `typed` is as `records::bests` gives them.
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
