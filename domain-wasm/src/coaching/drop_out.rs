//! Counts, week by week of a program, how many attempts got there and how many ended there.

use serde::{Deserialize, Serialize};

use crate::progress::{EnrollmentStatus, ProgramLength};

/// Most people never press 'Salir del programa': this long without a session counts as leaving.
const STALLED_AFTER_DAYS: i64 = 21;

/// How an attempt at a program stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Training,
    Stalled,
    Left,
    Finished,
}

impl Outcome {
    /// `idle_days` run from the last session, or from the start when there was none.
    pub fn of(status: EnrollmentStatus, idle_days: i64) -> Self {
        match status {
            EnrollmentStatus::Completed => Self::Finished,
            EnrollmentStatus::Cancelled => Self::Left,
            EnrollmentStatus::Active if idle_days >= STALLED_AFTER_DAYS => Self::Stalled,
            EnrollmentStatus::Active => Self::Training,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DropOutWeek {
    pub week: u32,
    pub reached: u32,
    pub left: u32,
    pub stalled: u32,
}

/// Where an attempt ended, or has got to so far.
#[derive(Debug, Clone, Copy)]
pub struct AttemptEnd {
    pub outcome: Outcome,
    pub completed_sessions: u32,
}

pub fn drop_outs(length: ProgramLength, attempts: &[AttemptEnd]) -> Vec<DropOutWeek> {
    let weeks = length.weeks.max(1);
    let last_week = |attempt: &AttemptEnd| match attempt.outcome {
        Outcome::Finished => weeks,
        _ => length.current_week(attempt.completed_sessions),
    };
    let count = |wanted: &dyn Fn(Outcome, u32) -> bool| {
        let matching = attempts
            .iter()
            .filter(|attempt| wanted(attempt.outcome, last_week(attempt)));
        matching.count() as u32
    };
    (1..=weeks)
        .map(|week| DropOutWeek {
            week,
            reached: count(&|_, last| last >= week),
            left: count(&|outcome, last| outcome == Outcome::Left && last == week),
            stalled: count(&|outcome, last| outcome == Outcome::Stalled && last == week),
        })
        .collect()
}
