//! What a member reports on finishing a session, and when it counts as done.

use chrono::{DateTime, Datelike, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::{
    text::TypedNumber,
    validation::{Checked, CheckedValue, FieldErrors, optional_text},
};

pub const POINTS_PER_COMPLETION: i32 = 50;
const MAX_NOTES_LENGTH: usize = 5000;
/// How far from the server's clock a phone's may be.
pub const CLOCK_TOLERANCE: TimeDelta = TimeDelta::minutes(10);
/// A clock that shows an earlier year has been reset.
const FIRST_YEAR: i32 = 2010;

/// Perceived effort: 1 to 10, in halves.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rpe(f64);

impl Rpe {
    pub const MIN: f64 = 1.0;
    pub const MAX: f64 = 10.0;
    pub const STEP: f64 = 0.5;

    pub fn parse(value: Option<f64>) -> CheckedValue<Self> {
        value
            .filter(|rpe| {
                (Self::MIN..=Self::MAX).contains(rpe) && (rpe / Self::STEP).fract() == 0.0
            })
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
        let notes = errors.check("notes", check_notes(notes));
        errors.finish(|| {
            Some(Effort {
                rpe: rpe?,
                notes: notes?,
            })
        })
    }
}

/// `None` when blank.
pub fn check_notes(typed: &str) -> CheckedValue<Option<String>> {
    optional_text(typed, MAX_NOTES_LENGTH)
}

/// The notes of two reports of one session, with nothing said twice.
pub fn join_notes(first: Option<&str>, later: Option<&str>) -> Option<String> {
    match (first, later) {
        (Some(first), Some(later)) if first.contains(later) => Some(first.to_owned()),
        (Some(first), Some(later)) if !later.contains(first) => Some(format!("{first}\n\n{later}")),
        _ => later.or(first).map(str::to_owned),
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

/// When a free workout counts as made. A phone's wrong clock never refuses one.
pub fn free_workout_time(claimed: Option<DateTime<Utc>>, now: DateTime<Utc>) -> DateTime<Utc> {
    let believable = claimed.filter(|time| time.year() >= FIRST_YEAR);
    believable.map_or(now, |time| time.min(now))
}

/// A time that the member typed. Unlike a phone's, a wrong one can be refused.
pub fn check_typed_time(typed: DateTime<Utc>, now: DateTime<Utc>) -> CheckedValue<DateTime<Utc>> {
    if typed > now + CLOCK_TOLERANCE {
        return Err("La fecha no puede ser futura.".to_owned());
    }
    if typed.year() < FIRST_YEAR {
        return Err(format!("La fecha no puede ser anterior a {FIRST_YEAR}."));
    }
    Ok(typed.min(now))
}
