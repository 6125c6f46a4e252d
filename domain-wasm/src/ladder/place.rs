//! Places a member on a ladder from their sets and records.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Ladder, Marks, Step, StepMeasure};
use crate::{
    record::{Unit, exercise_key},
    workout::LoggedSet,
};

/// What a member has done, by exercise.
#[derive(Debug, Default, Clone)]
pub struct Evidence {
    tries: BTreeMap<String, Vec<Try>>,
    /// By the names of the step that they count for.
    marks: BTreeMap<String, Vec<Marks>>,
    confirmed: Vec<Step>,
}

#[derive(Debug, Clone, Copy)]
struct Try {
    /// A record belongs to no workout.
    workout: Option<i64>,
    measure: StepMeasure,
    amount: u32,
    is_assisted: bool,
}

impl Evidence {
    /// `workout` is any number that the sets of one workout share.
    pub fn add_set(&mut self, workout: i64, set: &LoggedSet) {
        let amounts = [
            (StepMeasure::Reps, set.reps),
            (StepMeasure::Seconds, set.seconds),
        ];
        let tries = amounts.into_iter().filter_map(|(measure, amount)| {
            Some(Try {
                workout: Some(workout),
                measure,
                amount: amount?,
                is_assisted: set.load_kg.is_some_and(|load| load < 0.0),
            })
        });
        self.of(&set.exercise).extend(tries);
    }

    /// In place of every set that counts for the step.
    pub fn add_marks(&mut self, step: &Step, marks: Vec<Marks>) {
        self.marks.insert(names_of(step), marks);
    }

    /// A coach saw it, so it is met whatever was logged.
    pub fn add_confirmed(&mut self, step: &Step) {
        self.confirmed.push(step.clone());
    }

    /// Only records in repetitions or seconds say something about a step.
    pub fn add_record(&mut self, exercise: &str, value: f64, unit: Unit) {
        let measure = match unit {
            Unit::Reps => StepMeasure::Reps,
            Unit::Seg => StepMeasure::Seconds,
            Unit::Kg | Unit::M | Unit::Cm => return,
        };
        self.of(exercise).push(Try {
            workout: None,
            measure,
            amount: value as u32,
            is_assisted: false,
        });
    }

    fn of(&mut self, exercise: &str) -> &mut Vec<Try> {
        self.tries.entry(exercise_key(exercise)).or_default()
    }

    pub(super) fn tally(&self, step: &Step) -> Tally {
        let criterion = step.criterion;
        let mut keys = BTreeSet::new();
        // Folding every name is slow, and most evidence is only marks.
        if !self.tries.is_empty() {
            keys.extend(step.exercise_keys());
        }
        let tries = keys.iter().filter_map(|key| self.tries.get(key)).flatten();
        let counted = tries.filter(|tried| {
            tried.measure == criterion.measure && (step.allows_assistance || !tried.is_assisted)
        });
        let mut best = 0;
        let mut full_sets_by_workout: BTreeMap<Option<i64>, u32> = BTreeMap::new();
        let mut sums_by_workout: BTreeMap<i64, u32> = BTreeMap::new();
        for tried in counted {
            best = best.max(tried.amount);
            if let Some(workout) = tried.workout {
                let sum = sums_by_workout.entry(workout).or_default();
                *sum = sum.saturating_add(tried.amount);
            }
            if tried.amount >= criterion.target {
                let sets = full_sets_by_workout.entry(tried.workout).or_default();
                *sets = if tried.workout.is_some() {
                    *sets + 1
                } else {
                    1
                };
            }
        }
        let mut full_sets = full_sets_by_workout.into_values().max().unwrap_or(0);
        let mut best_sum = sums_by_workout.into_values().max().unwrap_or(0);
        for marks in self.marks.get(&names_of(step)).into_iter().flatten() {
            for heights in marks.counted(criterion.measure, step.allows_assistance) {
                best = best.max(heights.best());
                full_sets = full_sets.max(heights.sets_of_at_least(criterion.target));
                best_sum = best_sum.max(heights.best_sum());
            }
        }
        let is_confirmed = self.confirmed.contains(step);
        Tally {
            best,
            full_sets: full_sets.min(criterion.sets),
            // Whoever does twice the target in one go can do the sets.
            is_met: is_confirmed || full_sets >= criterion.sets || best / 2 >= criterion.target,
            is_within_reach: is_confirmed || best >= criterion.target.div_ceil(2),
            adds_up: best_sum > 0 && best_sum >= criterion.target,
        }
    }
}

fn names_of(step: &Step) -> String {
    Vec::from_iter(step.names()).join("\n")
}

#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub best: u32,
    pub full_sets: u32,
    pub is_met: bool,
    pub is_within_reach: bool,
    /// The sets of one workout reach the target between them.
    pub adds_up: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StepState {
    Passed,
    Current,
    Ahead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct StepProgress {
    pub state: StepState,
    /// The best single set or record.
    pub best: Option<u32>,
    /// The most sets that reached the target in one workout, up to those asked for.
    pub full_sets: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    /// How many steps are behind, which is also the index of the current one.
    pub passed: usize,
    pub steps: Vec<StepProgress>,
}

impl Ladder {
    /// The member stands above the hardest step that they met, or on a harder one that they are
    /// training: half its target in a set, or all of it over a workout. Nobody has to log the steps
    /// below.
    pub fn place(&self, evidence: &Evidence) -> Place {
        let tallies: Vec<Tally> = self.steps.iter().map(|step| evidence.tally(step)).collect();
        let hardest = tallies
            .iter()
            .rposition(|tally| tally.is_within_reach || tally.adds_up);
        let passed = hardest.map_or(0, |index| index + usize::from(tallies[index].is_met));
        let steps = tallies
            .iter()
            .enumerate()
            .map(|(index, tally)| StepProgress {
                state: match index.cmp(&passed) {
                    std::cmp::Ordering::Less => StepState::Passed,
                    std::cmp::Ordering::Equal => StepState::Current,
                    std::cmp::Ordering::Greater => StepState::Ahead,
                },
                best: (tally.best > 0).then_some(tally.best),
                full_sets: tally.full_sets,
            });
        Place {
            passed,
            steps: steps.collect(),
        }
    }
}
