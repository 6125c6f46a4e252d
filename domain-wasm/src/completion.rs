//! What a member reports on finishing a session, and when it counts as done.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::{
    text::TypedNumber,
    validation::{Checked, CheckedValue, FieldErrors, optional_text},
};

pub const POINTS_PER_COMPLETION: i32 = 50;
const MAX_NOTES_LENGTH: usize = 5000;
/// How far behind the server's clock a phone's may be.
const CLOCK_TOLERANCE: TimeDelta = TimeDelta::minutes(10);

/// Perceived effort: 1 to 10, in halves.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rpe(f64);

impl Rpe {
    pub fn parse(value: Option<f64>) -> CheckedValue<Self> {
        value
            .filter(|rpe| (1.0..=10.0).contains(rpe) && (rpe * 2.0).fract() == 0.0)
            .map(Self)
            .ok_or_else(|| "El RPE debe ser un número de 1 a 10, en pasos de 0,5.".to_owned())
    }

    pub fn value(self) -> f64 {
        self.0
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["rpe"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct EffortForm {
    /// From 1 to 10, in halves.
    pub rpe: Option<TypedNumber>,
    pub notes: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Effort {
    pub rpe: Rpe,
    pub notes: Option<String>,
}

impl EffortForm {
    pub fn check(&self) -> Checked<Effort> {
        let mut errors = FieldErrors::default();
        let rpe = errors.check(
            "rpe",
            Rpe::parse(self.rpe.as_ref().and_then(TypedNumber::value)),
        );
        let notes = self.notes.as_deref().unwrap_or_default();
        let notes = errors.check("notes", optional_text(notes, MAX_NOTES_LENGTH));
        errors.finish(|| {
            Some(Effort {
                rpe: rpe?,
                notes: notes?,
            })
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OutsideAttempt {
    BeforeItBegan,
    AfterItEnded,
}

/// When a completion counts as made. `claimed` is the phone's time for one made offline.
pub fn completion_time(
    claimed: Option<DateTime<Utc>>,
    started_at: DateTime<Utc>,
    ended_at: Option<DateTime<Utc>>,
    now: DateTime<Utc>,
) -> Result<DateTime<Utc>, OutsideAttempt> {
    if ended_at.is_some_and(|end| claimed.is_none_or(|time| time > end)) {
        return Err(OutsideAttempt::AfterItEnded);
    }
    let time = claimed.map_or(now, |time| time.min(now));
    if time < started_at - CLOCK_TOLERANCE {
        return Err(OutsideAttempt::BeforeItBegan);
    }
    Ok(time.max(started_at))
}
