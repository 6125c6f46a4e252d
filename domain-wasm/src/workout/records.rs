//! Finds personal records in logged sets.

use serde::{Deserialize, Serialize};

use super::LoggedSet;
use crate::record::{Unit, exercise_key};

/// A mark to beat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PersonalBest {
    pub exercise: String,
    pub unit: Unit,
    pub value: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FoundRecord {
    pub exercise: String,
    pub unit: Unit,
    pub value: f64,
    /// The best before this workout; `None` for a first mark.
    pub previous: Option<f64>,
    /// The first of the workout's sets that reached `value`.
    pub set_index: usize,
}

/// A member's best mark per exercise and unit. Feed it their training oldest first.
#[derive(Debug, Default)]
pub struct RecordBook {
    /// Sorted by key. A map would cost kilobytes of WebAssembly.
    bests: Vec<((String, Unit), f64)>,
}

impl RecordBook {
    /// Takes in a mark from elsewhere, such as a record entered by hand.
    pub fn note(&mut self, exercise: &str, unit: Unit, value: f64) {
        let key = (exercise_key(exercise), unit);
        match self.position(&key) {
            Ok(index) => self.bests[index].1 = self.bests[index].1.max(value),
            Err(index) => self.bests.insert(index, (key, value)),
        }
    }

    /// Takes in one workout and gives its records: at most one per exercise and unit.
    pub fn add_workout(&mut self, sets: &[LoggedSet]) -> Vec<FoundRecord> {
        let mut found: Vec<(String, FoundRecord)> = Vec::new();
        for (set_index, set) in sets.iter().enumerate() {
            let key = exercise_key(&set.exercise);
            for (unit, value) in marks(set) {
                let position = self.position(&(key.clone(), unit));
                let best = position.ok().map(|index| self.bests[index].1);
                if best.is_some_and(|best| value <= best) {
                    continue;
                }
                self.note(&set.exercise, unit, value);
                let mut beaten = found.iter_mut();
                match beaten.find(|(other, record)| *other == key && record.unit == unit) {
                    Some((_, record)) => (record.value, record.set_index) = (value, set_index),
                    None => found.push((
                        key.clone(),
                        FoundRecord {
                            exercise: set.exercise.clone(),
                            unit,
                            value,
                            previous: best,
                            set_index,
                        },
                    )),
                }
            }
        }
        found.into_iter().map(|(_, record)| record).collect()
    }

    fn position(&self, key: &(String, Unit)) -> Result<usize, usize> {
        self.bests.binary_search_by(|(other, _)| other.cmp(key))
    }
}

/// An assisted set proves nothing of the free movement, and a load counts only when it was
/// moved or held.
fn marks(set: &LoggedSet) -> impl Iterator<Item = (Unit, f64)> {
    let load = set.load_kg.unwrap_or(0.0);
    let reps = f64::from(set.reps.unwrap_or(0));
    let seconds = f64::from(set.seconds.unwrap_or(0));
    let counts = load >= 0.0 && reps + seconds > 0.0;
    [(Unit::Reps, reps), (Unit::Seg, seconds), (Unit::Kg, load)]
        .into_iter()
        .filter(move |&(_, value)| counts && value > 0.0)
}
