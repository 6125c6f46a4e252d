//! Gives a workbook's cell the text that its author saw.

use calamine::{DataRef, ExcelDateTime};

const SECONDS_A_DAY: f64 = 86_400.0;
/// Excel's number for 31 December 9999.
const LAST_DAY: f64 = 2_958_465.0;

/// `format` is the cell's number format, such as `0%` or `h:mm`.
pub(super) fn text(value: &DataRef, format: &str) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::DateTimeIso(text) => text.split('T').next().unwrap_or(text).to_owned(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if format.contains('%') => format!("{}%", decimal(number * 100.0)),
        DataRef::Float(number) => with_unit(decimal(*number), format),
        DataRef::Bool(yes) => if *yes { "Sí" } else { "No" }.to_owned(),
        DataRef::DateTime(moment) => date_or_time(moment, &format.to_lowercase()),
        DataRef::Error(error) => error.to_string(),
    }
}

/// Without the noise that formulas leave in the last digits.
fn decimal(number: f64) -> String {
    ((number * 1000.0).round() / 1000.0)
        .to_string()
        .replace('.', ",")
}

/// A format such as `0 "min"` shows a unit that the value does not hold.
fn with_unit(number: String, format: &str) -> String {
    let unit = format
        .strip_suffix('"')
        .and_then(|start| start.rsplit_once('"'));
    match unit {
        Some((_, unit)) if !format.contains(';') => format!("{number} {}", unit.trim()),
        _ => number,
    }
}

/// The table parser knows these forms, and recovers the `8-10` that Excel made a date.
fn date_or_time(moment: &ExcelDateTime, format: &str) -> String {
    let days = moment.as_f64();
    if !(0.0..=LAST_DAY).contains(&days) {
        return decimal(days);
    }
    if days < 1.0 || moment.is_duration() {
        let seconds = (days * SECONDS_A_DAY).round() as u64;
        let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        return match (format.contains('s'), hours) {
            (false, _) if seconds == 0 => format!("{hours}:{minutes:02}"),
            (true, 0) if !format.contains('h') => format!("{minutes}:{seconds:02}"),
            _ => format!("{hours}:{minutes:02}:{seconds:02}"),
        };
    }
    let is_month_and_year = format.contains('y') && !format.contains('d');
    let pattern = if is_month_and_year {
        "%b-%y"
    } else {
        "%Y-%m-%d"
    };
    moment
        .as_datetime()
        .map_or_else(|| decimal(days), |date| date.format(pattern).to_string())
}
