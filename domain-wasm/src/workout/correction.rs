//! Checks a correction to a completion or a free workout.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Deserializer};

use super::check_duration;
use crate::{
    completion::{Rpe, check_notes, check_typed_time},
    text::TypedNumber,
    validation::{Checked, CheckedValue, FieldErrors},
};

/// An absent field stays as it is.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct CorrectionForm {
    /// From 1 to 10, in halves.
    pub rpe: Option<TypedNumber>,
    /// Blank or null removes them.
    #[serde(deserialize_with = "null_as_blank")]
    pub notes: Option<String>,
    /// When it was trained. `performed_at` means the same.
    #[serde(alias = "performed_at")]
    pub completed_at: Option<DateTime<Utc>>,
    /// Zero or null says that it was not timed.
    #[serde(deserialize_with = "null_as_blank")]
    pub duration_seconds: Option<u32>,
}

fn null_as_blank<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Ok(Some(Option::deserialize(deserializer)?.unwrap_or_default()))
}

/// Each `None` leaves its value alone.
#[derive(Debug, Clone, PartialEq)]
pub struct Correction {
    pub rpe: Option<Rpe>,
    pub notes: Option<Option<String>>,
    pub time: Option<DateTime<Utc>>,
    pub duration_seconds: Option<Option<u32>>,
}

impl CorrectionForm {
    pub fn check(&self, now: DateTime<Utc>) -> Checked<Correction> {
        let rpe = self.rpe.as_ref().map(|typed| Rpe::parse(typed.value()));
        let notes = self.notes.as_deref().map(check_notes);
        let time = self.completed_at.map(|typed| check_typed_time(typed, now));
        let duration = self.duration_seconds.map(Some).map(check_duration);

        let mut errors = FieldErrors::default();
        let rpe = errors.check("rpe", rpe.transpose());
        let notes = errors.check("notes", notes.transpose());
        let time = errors.check("completed_at", time.transpose());
        let duration_seconds = errors.check("duration_seconds", duration.transpose());
        errors.finish(|| {
            Some(Correction {
                rpe: rpe?,
                notes: notes?,
                time: time?,
                duration_seconds: duration_seconds?,
            })
        })
    }
}

/// A duration typed in whole minutes, as seconds. A blank one was not timed.
pub fn check_minutes(typed: &str) -> CheckedValue<Option<u32>> {
    match typed.trim() {
        "" => Ok(None),
        digits => match digits.parse::<u32>() {
            Ok(minutes) => check_duration(Some(minutes.saturating_mul(60))),
            Err(_) => Err("Los minutos van en un número entero, como 45.".to_owned()),
        },
    }
}
