//! How far a member is into a program, and what today holds for them.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use crate::schedule::{Schedule, TrainingDays};

/// A streak ends after this many days without a program.
const LONGEST_PAUSE: u32 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EnrollmentStatus {
    Active,
    Cancelled,
    Completed,
}

impl EnrollmentStatus {
    pub fn label(self) -> &'static str {
        match self {
            Self::Active => "Activa",
            Self::Cancelled => "Cancelada",
            Self::Completed => "Completada",
        }
    }
}

/// The length that a program declares, which its written weeks may not have reached yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ProgramLength {
    pub weeks: u32,
    pub sessions_per_week: u32,
}

impl ProgramLength {
    pub fn total_sessions(self) -> u32 {
        self.weeks.saturating_mul(self.sessions_per_week)
    }

    pub fn current_week(self, completed: u32) -> u32 {
        let weeks_done = completed.checked_div(self.sessions_per_week);
        weeks_done.map_or(1, |done| done.saturating_add(1).min(self.weeks).max(1))
    }

    /// `completed` sessions still exist, and `remaining` ones have exercises and are not completed.
    pub fn is_finished(self, completed: u32, written_weeks: u32, remaining: u32) -> bool {
        let total = self.total_sessions();
        let nothing_left = written_weeks >= self.weeks && remaining == 0;
        total > 0 && (completed >= total || nothing_left)
    }
}

/// Rounded, and never above 100.
pub fn percent(completed: u32, total: u32) -> u32 {
    let (completed, total) = (u64::from(completed.min(total)), u64::from(total));
    (completed * 100 + total / 2)
        .checked_div(total)
        .unwrap_or(0) as u32
}

/// What the session card shows when the member has picked nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TodayState {
    NotEnrolled,
    CompletedProgram,
    RestDay,
    /// The next session has no exercises, or is not written yet.
    InPreparation,
    Ready,
}

impl TodayState {
    pub fn of(status: EnrollmentStatus, is_training_day: bool, has_exercises: bool) -> Self {
        match status {
            EnrollmentStatus::Cancelled => Self::NotEnrolled,
            EnrollmentStatus::Completed => Self::CompletedProgram,
            EnrollmentStatus::Active if !is_training_day => Self::RestDay,
            EnrollmentStatus::Active if !has_exercises => Self::InPreparation,
            EnrollmentStatus::Active => Self::Ready,
        }
    }
}

/// The calendar days that one attempt covered, with the schedule that it had.
#[derive(Debug, Clone)]
pub struct Commitment<'a> {
    pub schedule: &'a Schedule,
    pub first_day: NaiveDate,
    pub last_day: Option<NaiveDate>,
}

impl Commitment<'_> {
    pub fn covers(&self, day: NaiveDate) -> bool {
        self.first_day <= day && self.last_day.is_none_or(|last| day <= last)
    }

    pub fn schedules(&self, day: NaiveDate) -> bool {
        self.covers(day) && self.schedule.days_on(day).includes(day)
    }

    /// The first and last days are only partly in the attempt, so they cannot be missed.
    pub fn requires(&self, day: NaiveDate) -> bool {
        self.schedules(day) && day != self.first_day && Some(day) != self.last_day
    }
}

/// Scheduled days kept in a row. Rest days neither add to it nor end it, and today is still open.
pub fn streak(commitments: &[Commitment], trained: &BTreeSet<NaiveDate>, today: NaiveDate) -> u32 {
    let (mut kept, mut pause) = (0, 0);
    for day in std::iter::successors(Some(today), NaiveDate::pred_opt) {
        let enrolled = commitments.iter().any(|commitment| commitment.covers(day));
        pause = if enrolled { 0 } else { pause + 1 };
        let missed = day != today
            && !trained.contains(&day)
            && commitments
                .iter()
                .any(|commitment| commitment.requires(day));
        if missed || pause > LONGEST_PAUSE {
            break;
        }
        let scheduled = commitments
            .iter()
            .any(|commitment| commitment.schedules(day));
        kept += u32::from(scheduled && trained.contains(&day));
    }
    kept
}

/// Whether every training day was kept in the Monday-to-Sunday week of `day`.
pub fn is_perfect_week(days: &TrainingDays, trained: &BTreeSet<NaiveDate>, day: NaiveDate) -> bool {
    let monday = day.week(Weekday::Mon).first_day();
    let week = (0..7).filter_map(|offset| monday.checked_add_days(Days::new(offset)));
    week.filter(|date| days.includes(*date))
        .all(|date| trained.contains(&date))
}
