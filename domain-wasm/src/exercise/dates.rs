//! Undoes what spreadsheets do to typed values: `8-10` becomes a date and `1:30` an hour.

const MONTHS: [&str; 12] = [
    "ene jan",
    "feb",
    "mar",
    "abr apr",
    "may",
    "jun",
    "jul",
    "ago aug",
    "sep sept set",
    "oct",
    "nov",
    "dic dec",
];

/// The range behind `08-oct`, `Aug-10`, `8/10/2026` or `2026-10-08`. A range runs from low to
/// high, so it does not matter whether the sheet put the day or the month first.
pub(super) fn range_behind_date(text: &str) -> Option<String> {
    // The shortest is `8-oct`.
    if text.len() < 5 || !text.bytes().any(|byte| matches!(byte, b'-' | b'/' | b'.')) {
        return None;
    }
    let date = text
        .strip_suffix(" 00:00:00")
        .unwrap_or(text)
        .trim_end_matches('.');
    let parts: Vec<_> = date.splitn(4, ['-', '/', '.']).collect();
    let number = |part: &str| part.parse::<u32>().ok();
    let (one, other) = match parts[..] {
        [first, second] => match month(first) {
            Some(month) => (month, number(second)?),
            None => (number(first)?, month(second)?),
        },
        [year, month, day] if year.len() == 4 => {
            typed_pair(number(year)?, number(month)?, number(day)?)?
        }
        [day, name, year] if month(name).is_some() => {
            typed_pair(number(year)?, month(name)?, number(day)?)?
        }
        // `12/10/8` is a pyramid, so only a four-digit year makes a date.
        [first, second, year] if year.len() == 4 => {
            typed_pair(number(year)?, number(first)?, number(second)?)?
        }
        _ => return None,
    };
    Some(format!("{}-{}", one.min(other), one.max(other)))
}

/// `12-15` is no day and month, so a spreadsheet reads it as the first of December 2015.
fn typed_pair(year: u32, one: u32, other: u32) -> Option<(u32, u32)> {
    let (low, high) = (one.min(other), one.max(other));
    if !(1..=12).contains(&low) || high > 31 || !matches!(year, 0..=99 | 1900..=2099) {
        return None;
    }
    let is_month_and_year = low == 1 && high <= 12 && (13..=20).contains(&(year % 100));
    Some(if is_month_and_year {
        (high, year % 100)
    } else {
        (low, high)
    })
}

fn month(name: &str) -> Option<u32> {
    if !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let is_named = |names: &&str| {
        names
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(name))
    };
    MONTHS
        .iter()
        .position(is_named)
        .map(|index| index as u32 + 1)
}

/// The minutes and seconds behind `1:30:00` or `00:45:00`. `0:02:00` really is two minutes.
pub(super) fn minutes_behind_hours(text: &str) -> Option<String> {
    let (hours, minutes) = text.strip_suffix(":00")?.split_once(':')?;
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    (minutes < 60 && (hours > 0 || minutes >= 15)).then(|| format!("{hours}:{minutes:02}"))
}
