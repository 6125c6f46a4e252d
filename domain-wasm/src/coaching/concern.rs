//! Decides who needs a word from the coach.

use chrono::{Datelike, NaiveDate};
use serde::Serialize;

use crate::{
    health::{Flag, Note},
    progress::Commitment,
};

/// For how many days a run of hard sessions is worth raising.
const CONCERN_DAYS: i64 = 14;
const MISSED_DAYS: u32 = 2;
const HARD_RPE: f64 = 9.0;
const HARD_SESSIONS: usize = 3;

/// A completed session.
#[derive(Debug, Clone)]
pub struct Done {
    pub on: NaiveDate,
    pub rpe: f64,
    pub notes: Option<String>,
}

/// An active attempt with a session left to do.
#[derive(Debug, Clone)]
pub struct Ongoing<'a> {
    pub commitment: Commitment<'a>,
    pub last_trained: Option<NaiveDate>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Concern {
    Pain { on: NaiveDate, notes: String },
    HardSessions { count: u32 },
    MissedDays { count: u32 },
}

impl From<Flag> for Concern {
    fn from(flag: Flag) -> Self {
        Self::Pain {
            on: flag.on,
            notes: flag.quote,
        }
    }
}

impl Concern {
    /// Lower is more pressing. A fresh lapse comes before an old one, being easier to turn round.
    pub fn rank(&self) -> (u8, i64) {
        match self {
            Self::Pain { on, .. } => (0, -i64::from(on.num_days_from_ce())),
            Self::HardSessions { count } => (1, -i64::from(*count)),
            Self::MissedDays { count } => (2, i64::from(*count)),
        }
    }
}

/// Most pressing first. `sessions` are the athlete's latest, newest first.
pub fn concerns(sessions: &[Done], ongoing: Option<&Ongoing>, today: NaiveDate) -> Vec<Concern> {
    let is_recent = |done: &&Done| (today - done.on).num_days() <= CONCERN_DAYS;
    let notes = sessions
        .iter()
        .filter_map(|done| Some(Note::of_training(done.on, done.notes.clone()?)));
    let pain = Flag::among(&notes.collect::<Vec<_>>(), today).map(Concern::from);

    let run = sessions
        .iter()
        .take_while(|done| done.rpe >= HARD_RPE)
        .count();
    let is_running = run >= HARD_SESSIONS && sessions.first().as_ref().is_some_and(is_recent);
    let hard = is_running.then_some(Concern::HardSessions { count: run as u32 });

    let count = ongoing.map_or(0, |ongoing| ongoing.missed_days(today));
    let missed = (count >= MISSED_DAYS).then_some(Concern::MissedDays { count });

    [pain, hard, missed].into_iter().flatten().collect()
}

impl Ongoing<'_> {
    /// The training days gone by since the last session, or since enrolling.
    fn missed_days(&self, today: NaiveDate) -> u32 {
        let since = self.last_trained.unwrap_or(self.commitment.first_day);
        let gone = since.iter_days().skip(1).take_while(|day| *day < today);
        gone.filter(|day| self.commitment.requires(*day)).count() as u32
    }
}
