//! Checks the record form.

use chrono::NaiveDate;
use serde::Deserialize;

use super::{Unit, exercise_name};
use crate::{
    exercise::MAX_EXERCISE_LENGTH,
    fields::optional_date,
    text::TypedNumber,
    validation::{Checked, CheckedValue, FieldErrors, required_line},
};

const MIN_VALUE: f64 = 0.001;
const MAX_VALUE: f64 = 1_000_000.0;

/// A record as typed. The unit defaults to kg and the date to today.
#[derive(Debug, Default, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["type", "value"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct RecordForm {
    #[serde(rename = "type")]
    pub exercise: String,
    /// In `seg` it may be written `1:30`.
    pub value: Option<TypedNumber>,
    /// `kg`, `reps`, `seg`, `m` or `cm`.
    pub unit: Option<String>,
    /// `YYYY-MM-DD`.
    pub date: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub exercise: String,
    pub value: f64,
    pub unit: Unit,
    pub date: NaiveDate,
}

impl RecordForm {
    /// `today` is the date in the member's time zone.
    pub fn check(&self, today: NaiveDate) -> Checked<Record> {
        let mut errors = FieldErrors::default();
        let missing = "Tipo requerido. Ingresa el ejercicio.";
        let exercise = required_line(&self.exercise, MAX_EXERCISE_LENGTH, missing);
        let exercise = errors.check("type", exercise);
        let unit = unit(self.unit.as_deref());
        let value = errors.check("value", value(self.value.as_ref(), unit.as_ref().ok()));
        let unit = errors.check("unit", unit);
        let date = errors.check("date", date(self.date.as_deref(), today));
        errors.finish(|| {
            Some(Record {
                exercise: exercise_name(&exercise?),
                value: value?,
                unit: unit?,
                date: date?,
            })
        })
    }
}

fn value(typed: Option<&TypedNumber>, unit: Option<&Unit>) -> CheckedValue<f64> {
    if let (Some(typed), Some(Unit::Kg | Unit::Seg)) = (typed, unit) {
        let doubt = |message| format!("Valor inválido. {message}");
        typed.check_unambiguous().map_err(doubt)?;
    }
    let seconds = typed.and_then(TypedNumber::seconds);
    let value = match unit {
        Some(Unit::Seg) => seconds,
        _ => typed.and_then(TypedNumber::value),
    };
    match value {
        None if seconds.is_some() => Err("Valor inválido. Para un tiempo, elegí seg.".into()),
        Some(value) if value > MAX_VALUE => Err("Valor inválido. El máximo es 1.000.000.".into()),
        Some(value) if value >= MIN_VALUE => Ok(value),
        Some(value) if value > 0.0 => Err("Valor inválido. El mínimo es 0,001.".into()),
        _ => Err("Valor inválido. Debe ser un número > 0.".into()),
    }
}

fn unit(typed: Option<&str>) -> CheckedValue<Unit> {
    let typed = typed.filter(|text| !text.trim().is_empty());
    typed.map_or(Ok(Unit::default()), str::parse)
}

fn date(typed: Option<&str>, today: NaiveDate) -> CheckedValue<NaiveDate> {
    let date = optional_date(typed)?.unwrap_or(today);
    // A member who travels east is a day ahead of the zone on their profile.
    if today.succ_opt().is_some_and(|tomorrow| date > tomorrow) {
        return Err("La fecha de un PR no puede estar en el futuro.".into());
    }
    Ok(date)
}
