//! Groups records into series: one exercise in one unit.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::NaiveDate;

use super::{Unit, exercise_key};

/// What comparing needs to know of a record.
pub struct Mark<'a> {
    pub exercise: &'a str,
    pub value: f64,
    pub unit: Unit,
    pub date: NaiveDate,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Series<T> {
    /// The highest value; of equal ones, the first that was reached.
    pub best: T,
    /// Newest first.
    pub history: Vec<T>,
}

/// Groups `records`, given in the order they were entered. The series last added to comes first.
pub fn series<T: Clone>(records: Vec<T>, mark: impl Fn(&T) -> Mark<'_>) -> Vec<Series<T>> {
    let mut groups: BTreeMap<(String, Unit), Vec<T>> = BTreeMap::new();
    for record in records.into_iter().rev() {
        let Mark { exercise, unit, .. } = mark(&record);
        let key = (exercise_key(exercise), unit);
        groups.entry(key).or_default().push(record);
    }
    let mut all: Vec<_> = groups
        .into_values()
        .filter_map(|mut history| {
            history.sort_by_key(|record| Reverse(mark(record).date));
            // `max_by` keeps the last of equals, which here is the oldest.
            let by_value = |a: &&T, b: &&T| mark(a).value.total_cmp(&mark(b).value);
            let best = history.iter().max_by(by_value)?.clone();
            Some(Series { best, history })
        })
        .collect();
    all.sort_by_key(|series| Reverse(series.history.first().map(|latest| mark(latest).date)));
    all
}
