//! Checks a set as it is typed on the phone.

use serde::Deserialize;

use super::sets::{LoggedSet, check_set, read_load};
use crate::{
    text::{TypedNumber, parse_number, parse_seconds},
    validation::CheckedValue,
};

const ZERO: &str = "Una serie en 0 no cuenta como hecha. Si no la hiciste, saltala o quitala.";

/// A blank field is an absent value.
#[derive(Debug, Default, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SetForm {
    pub exercise: String,
    pub reps: String,
    pub seconds: String,
    pub load_kg: String,
}

impl SetForm {
    pub fn check(self) -> CheckedValue<LoggedSet> {
        let set = LoggedSet {
            exercise: self.exercise,
            reps: count(
                &self.reps,
                parse_number,
                "Las repeticiones van en un número entero, como 8.",
            )?,
            seconds: count(
                &self.seconds,
                parse_seconds,
                "Los segundos van en un número entero, como 30, o con minutos, como 1:30.",
            )?,
            load_kg: read_load(&TypedNumber::Text(self.load_kg))?,
        };
        if set.is_zero() {
            return Err(ZERO.to_owned());
        }
        check_set(set)
    }
}

fn count(typed: &str, read: fn(&str) -> Option<f64>, message: &str) -> CheckedValue<Option<u32>> {
    match read(typed) {
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(Some(number as u32)),
        None if typed.trim().is_empty() => Ok(None),
        _ => Err(message.to_owned()),
    }
}
