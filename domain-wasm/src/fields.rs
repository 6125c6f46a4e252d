//! Reads the usual kinds of field. A blank one is `None`, and [`required`] refuses that.

use std::ops::RangeInclusive;

use chrono::{DateTime, Datelike, NaiveDate, SubsecRound, Utc};
use uuid::Uuid;

use crate::{text::TypedNumber, validation::CheckedValue};

/// JavaScript holds every whole number up to here exactly.
pub const MAX_INTEGER: i64 = 999_999_999_999_999;
const YEARS: RangeInclusive<i32> = 1900..=2200;

pub fn required<T>(value: CheckedValue<Option<T>>) -> CheckedValue<T> {
    value?.ok_or_else(|| "Completá este campo.".to_owned())
}

pub fn optional_integer<T: Copy + Into<i64> + TryFrom<i64>>(
    typed: Option<&TypedNumber>,
    range: RangeInclusive<T>,
) -> CheckedValue<Option<T>> {
    let (min, max): (i64, i64) = ((*range.start()).into(), (*range.end()).into());
    let invalid = format!("Escribí un número entero entre {min} y {max}.");
    optional_number(typed, invalid, |number| {
        let fits = number.fract() == 0.0 && (min..=max).contains(&(number as i64));
        T::try_from(number as i64).ok().filter(|_| fits)
    })
}

pub fn optional_decimal(
    typed: Option<&TypedNumber>,
    range: RangeInclusive<f64>,
) -> CheckedValue<Option<f64>> {
    let limits = format!("{} y {}", range.start(), range.end()).replace('.', ",");
    let invalid = format!("Escribí un número entre {limits}.");
    optional_number(typed, invalid, |number| {
        range.contains(&number).then_some(number)
    })
}

/// `YYYY-MM-DD`. chrono's parser would also take the year 262142, and adds its weight to the
/// WebAssembly.
pub fn optional_date(typed: Option<&str>) -> CheckedValue<Option<NaiveDate>> {
    let invalid = "Fecha inválida. Usá AAAA-MM-DD, con un año entre 1900 y 2200.";
    optional(typed, invalid, |text| {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let year = year.parse().ok().filter(|year| YEARS.contains(year))?;
        NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
    })
}

/// RFC 3339, kept to the microsecond as PostgreSQL does.
pub fn optional_instant(typed: Option<&str>) -> CheckedValue<Option<DateTime<Utc>>> {
    let invalid = "Fecha y hora inválidas. Completá las dos, con un año entre 1900 y 2200.";
    optional(typed, invalid, |text| {
        let instant = DateTime::parse_from_rfc3339(text).ok()?.to_utc();
        Some(instant.trunc_subsecs(6)).filter(|instant| YEARS.contains(&instant.year()))
    })
}

pub fn optional_uuid(typed: Option<&str>) -> CheckedValue<Option<Uuid>> {
    let invalid = "El identificador debe ser un UUID: 32 cifras y letras de la a a la f.";
    optional(typed, invalid, |text| text.parse().ok())
}

fn optional<T>(
    typed: Option<&str>,
    invalid: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> CheckedValue<Option<T>> {
    let given = typed.map(str::trim).filter(|text| !text.is_empty());
    given
        .map(|text| read(text).ok_or_else(|| invalid.to_owned()))
        .transpose()
}

fn optional_number<T>(
    typed: Option<&TypedNumber>,
    invalid: String,
    read: impl FnOnce(f64) -> Option<T>,
) -> CheckedValue<Option<T>> {
    let is_blank =
        |typed: &TypedNumber| matches!(typed, TypedNumber::Text(text) if text.trim().is_empty());
    let given = typed.filter(|typed| !is_blank(typed));
    given
        .map(|typed| typed.value().and_then(read).ok_or(invalid))
        .transpose()
}
