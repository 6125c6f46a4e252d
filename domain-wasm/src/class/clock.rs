//! Days and hours at the club, and how they are said.

use chrono::{
    DateTime, Datelike, Days, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeDelta, TimeZone,
    Timelike, Utc,
};

use crate::schedule::Weekday;

const MONTHS: [&str; 12] = [
    "enero",
    "febrero",
    "marzo",
    "abril",
    "mayo",
    "junio",
    "julio",
    "agosto",
    "septiembre",
    "octubre",
    "noviembre",
    "diciembre",
];

/// When the clocks of `zone` show that time. Of an hour that comes twice it takes the first, and an
/// hour that is skipped moves on with the clocks, as in a calendar (RFC 5545).
pub fn instant_at(local: NaiveDateTime, zone: &impl TimeZone) -> DateTime<Utc> {
    match zone.from_local_datetime(&local).earliest() {
        Some(instant) => instant.to_utc(),
        None => {
            let before = zone.offset_from_utc_datetime(&(local - TimeDelta::days(1)));
            (local - before.fix()).and_utc()
        }
    }
}

pub fn local_time(instant: DateTime<Utc>, zone: &impl TimeZone) -> NaiveDateTime {
    instant.with_timezone(zone).naive_local()
}

/// That weekday in the week of `date`, which runs from Monday to Sunday.
pub fn in_week_of(date: NaiveDate, weekday: Weekday) -> NaiveDate {
    date - Days::new(Weekday::of(date) as u64) + Days::new(weekday as u64)
}

/// The first such weekday that is not before `date`.
pub fn first_from(date: NaiveDate, weekday: Weekday) -> NaiveDate {
    date + Days::new((7 + weekday as u64 - Weekday::of(date) as u64) % 7)
}

/// `19:00`
pub fn hour_label(time: NaiveTime) -> String {
    format!("{:02}:{:02}", time.hour(), time.minute())
}

/// `5 de enero`
pub fn date_label(date: NaiveDate) -> String {
    format!("{} de {}", date.day(), MONTHS[date.month0() as usize])
}

/// `martes 5 de enero`
pub fn day_label(date: NaiveDate) -> String {
    let weekday = Weekday::of(date).label().to_lowercase();
    format!("{weekday} {}", date_label(date))
}

/// `martes 5 de enero, 19:00`
pub fn when_label(local: NaiveDateTime) -> String {
    format!("{}, {}", day_label(local.date()), hour_label(local.time()))
}

/// `Hoy`, `Mañana` or `Martes 5 de enero`, with its year when that could be mistaken.
pub fn day_heading(date: NaiveDate, today: NaiveDate) -> String {
    let (weekday, day) = (Weekday::of(date).label(), date_label(date));
    match (date - today).num_days() {
        -1 => "Ayer".to_owned(),
        0 => "Hoy".to_owned(),
        1 => "Mañana".to_owned(),
        -180..=180 => format!("{weekday} {day}"),
        _ => format!("{weekday} {day} de {}", date.year()),
    }
}

/// `Lunes, miércoles y viernes`
pub fn weekdays_label(weekdays: &[Weekday]) -> String {
    let mut label = String::new();
    for (index, weekday) in weekdays.iter().enumerate() {
        if index == 0 {
            label.push_str(weekday.label());
        } else {
            let is_last = index + 1 == weekdays.len();
            label.push_str(if is_last { " y " } else { ", " });
            label.push_str(&weekday.label().to_lowercase());
        }
    }
    label
}
