//! What a coach saw an athlete do, and how the club's board ranks it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    exercise::name_key,
    ladder::{Criterion, Ladder, Step},
    record::{RecordForm, Unit},
    text::TypedNumber,
};

pub const MAX_CONFIRMED_RECORDS: u64 = 1000;
/// Of the board's tables, at a time.
pub const TABLES_PER_PAGE: usize = 12;
/// Of a table among the others.
pub const FIRST_PLACES: usize = 5;
/// Of a table that is opened.
pub const MAX_PLACES: usize = 100;

/// A record that a coach saw. The unit defaults to kg.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["type", "value"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct SeenRecord {
    #[serde(rename = "type")]
    pub exercise: String,
    /// In `seg` it may be written `1:30`.
    pub value: Option<TypedNumber>,
    /// `kg`, `reps`, `seg`, `m` or `cm`.
    pub unit: Option<String>,
}

impl SeenRecord {
    /// As the athlete would have typed it that day.
    pub fn on(&self, day: NaiveDate) -> RecordForm {
        RecordForm {
            exercise: self.exercise.clone(),
            value: self.value.clone(),
            unit: self.unit.clone(),
            date: Some(day.to_string()),
        }
    }
}

/// `72,5 kg`.
pub fn amount_label(value: f64, unit: Unit) -> String {
    format!("{} {unit}", value.to_string().replace('.', ","))
}

/// A step that a coach saw, as their screen showed it. Steps have no ids.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeenStep {
    pub ladder_id: i64,
    pub name: String,
    /// Without it, whatever the step asks for now.
    #[serde(default)]
    pub criterion: Option<Criterion>,
}

impl SeenStep {
    /// `None` if the step has since gone or become harder.
    pub fn position_in(&self, ladder: &Ladder) -> Option<usize> {
        let Some(criterion) = self.criterion else {
            let key = name_key(&self.name);
            return (ladder.steps.iter()).position(|step| name_key(&step.name) == key);
        };
        let seen = StepVersion {
            name: self.name.clone(),
            criterion,
            allows_assistance: false,
        };
        seen.position_in(ladder)
    }
}

/// What a step asked for when it was confirmed. It is stored, and never changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepVersion {
    pub name: String,
    pub criterion: Criterion,
    pub allows_assistance: bool,
}

impl From<&Step> for StepVersion {
    fn from(step: &Step) -> Self {
        Self {
            name: step.name.clone(),
            criterion: step.criterion,
            allows_assistance: step.allows_assistance,
        }
    }
}

impl StepVersion {
    /// The step that it proves on a ladder that may have been edited: one that goes by its name and
    /// asks for no more. The very same step comes first, then the hardest with that title.
    pub fn position_in(&self, ladder: &Ladder) -> Option<usize> {
        let key = name_key(&self.name);
        let titled = |step: &Step| name_key(&step.name) == key && self.covers(step);
        let same = |step: &Step| titled(step) && step.criterion == self.criterion;
        let named =
            |step: &Step| step.names().any(|name| name_key(name) == key) && self.covers(step);
        let steps = || ladder.steps.iter();
        (steps().position(|step| Self::from(step) == *self))
            .or_else(|| steps().position(same))
            .or_else(|| steps().rposition(titled))
            .or_else(|| steps().position(named))
    }

    fn covers(&self, step: &Step) -> bool {
        let (seen, asked) = (self.criterion, step.criterion);
        seen.measure == asked.measure
            && seen.sets >= asked.sets
            && seen.target >= asked.target
            && (step.allows_assistance || !self.allows_assistance)
    }
}

/// Of scores given best first. Equal ones share a rank: 1, 2, 2, 4.
pub fn ranks(scores: &[f64]) -> Vec<usize> {
    let rank = |score: &f64| 1 + scores.partition_point(|other| other > score);
    scores.iter().map(rank).collect()
}

/// What those who may not find a minor are shown of their name.
pub fn first_name(display_name: &str) -> &str {
    display_name.split_whitespace().next().unwrap_or_default()
}
