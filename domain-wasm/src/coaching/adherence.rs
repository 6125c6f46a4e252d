//! Compares the days on which an athlete trained with the days that they chose.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate, Weekday};
use serde::Serialize;

use crate::progress::Commitment;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WeekAdherence {
    /// The training days that have come due. Today is due only once it is trained.
    pub due: u32,
    /// The days with a session, whether scheduled or not: moving a day is no fault.
    pub done: u32,
}

impl WeekAdherence {
    pub fn of(
        monday: NaiveDate,
        commitments: &[Commitment],
        trained: &BTreeSet<NaiveDate>,
        today: NaiveDate,
    ) -> Self {
        Self::of_offered(monday, commitments, trained, today, |_| true)
    }

    /// A day that was not trained is due only if it `had_session`.
    pub fn of_offered(
        monday: NaiveDate,
        commitments: &[Commitment],
        trained: &BTreeSet<NaiveDate>,
        today: NaiveDate,
        had_session: impl Fn(NaiveDate) -> bool,
    ) -> Self {
        let days = || monday.iter_days().take(7);
        let is_due = |day: &NaiveDate| {
            commitments.iter().any(|commitment| {
                let was_kept = commitment.schedules(*day) && trained.contains(day);
                was_kept || (commitment.requires(*day) && *day < today && had_session(*day))
            })
        };
        Self {
            due: days().filter(is_due).count() as u32,
            done: days().filter(|day| trained.contains(day)).count() as u32,
        }
    }
}

/// The share of due days that were done; `None` when none was due. Extra days in one week do not
/// make up for another.
pub fn adherence_percent(weeks: &[WeekAdherence]) -> Option<u32> {
    let due = weeks.iter().map(|week| week.due).sum();
    let done = weeks.iter().map(|week| week.done.min(week.due)).sum();
    (due > 0).then(|| crate::progress::percent(done, due))
}

/// The Mondays of the last `weeks` weeks, oldest first and ending with this week's.
pub fn recent_mondays(today: NaiveDate, weeks: u64) -> Vec<NaiveDate> {
    let monday = today.week(Weekday::Mon).first_day();
    let back = (0..weeks).rev();
    back.map(|weeks| monday - Days::new(7 * weeks)).collect()
}
