//! Skill ladders: their steps, a member's place on them, and what to try next.

mod form;
mod marks;
mod place;
mod suggestion;

pub use form::{LadderForm, MAX_STEPS, StepForm};
pub use marks::Marks;
pub use place::{Evidence, Place, StepProgress, StepState};
pub use suggestion::{Advice, Feeling, Performance, Suggestion};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq)]
pub struct Ladder {
    pub name: String,
    pub description: Option<String>,
    /// Easiest first.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub name: String,
    pub criterion: Criterion,
    /// Whether sets with a negative load count.
    pub allows_assistance: bool,
    /// Other names under which the step is logged.
    pub exercises: Vec<String>,
    pub lesson_id: Option<i64>,
}

impl Step {
    /// Every name that counts for the step, its own first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let others = self.exercises.iter().map(String::as_str);
        std::iter::once(self.name.as_str()).chain(others)
    }

    /// The [`exercise_key`](crate::record::exercise_key) of every name that counts for the step.
    pub fn exercise_keys(&self) -> impl Iterator<Item = String> {
        self.names().map(crate::record::exercise_key)
    }
}

/// A step is passed with `sets` sets of at least `target` in one workout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Criterion {
    pub sets: u32,
    pub target: u32,
    pub measure: StepMeasure,
}

impl Criterion {
    /// `3 series de 8 repeticiones`.
    pub fn label(self) -> String {
        let amount = self.measure.label(self.target);
        match self.sets {
            1 => amount,
            sets => format!("{sets} series de {amount}"),
        }
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StepMeasure {
    #[default]
    Reps,
    Seconds,
}

impl StepMeasure {
    pub fn label(self, amount: u32) -> String {
        let noun = match (self, amount) {
            (Self::Reps, 1) => "repetición",
            (Self::Reps, _) => "repeticiones",
            (Self::Seconds, 1) => "segundo",
            (Self::Seconds, _) => "segundos",
        };
        format!("{amount} {noun}")
    }
}
