//! The timetable for anyone. It names nobody, and depends on the day but not on the hour, so a page
//! can keep it until midnight.

use chrono_tz::Tz;
use serde::Serialize;
use valka_domain::class::{
    ClassField, READY_REASONS, date_label, day_label, hour_label, local_time, weekdays_label,
};

use super::start_of;
use crate::models::{
    classes::{
        self, Class,
        weekly::{self, WeeklyClass},
    },
    prelude::*,
};

const DATES_SHOWN: usize = 12;

#[derive(Serialize)]
pub struct PublicTimetable {
    pub weekly: Vec<WeeklyLine>,
    /// The soonest that the weekly lines do not tell: single classes, changes and cancellations.
    pub dates: Vec<SpecialDate>,
}

/// One class, on all the weekdays on which it is the same.
#[derive(Serialize)]
pub struct WeeklyLine {
    /// `Martes y jueves`
    pub days: String,
    /// `19:00 a 20:00`
    pub hours: String,
    pub title: String,
    pub place: String,
    /// `desde el 5 de enero`, `hasta el 2 de febrero`, or both.
    pub period: Option<String>,
}

#[derive(Serialize)]
pub struct SpecialDate {
    /// `martes 5 de enero, 19:00`
    pub when: String,
    pub title: String,
    pub place: String,
    pub is_today: bool,
    pub is_cancelled: bool,
    pub note: Option<String>,
}

pub async fn timetable(
    db: &impl ConnectionTrait,
    today: NaiveDate,
    zone: Tz,
) -> Result<PublicTimetable> {
    let weekly = weekly::in_force(db, today).await?;
    let classes = classes::Entity::find()
        .filter(classes::Column::StartsAt.gte(start_of(today, zone)))
        .filter(classes::Column::IsDropped.eq(false))
        .order_by_asc(classes::Column::StartsAt)
        .order_by_asc(classes::Column::Id);
    let classes = classes.all(db).await?;
    let special = classes.iter().filter(|class| !is_usual(class, &weekly));
    let special = special.take(DATES_SHOWN);
    Ok(PublicTimetable {
        dates: special.map(|it| special_date(it, today, zone)).collect(),
        weekly: lines(&weekly, today),
    })
}

fn lines(weekly: &[WeeklyClass], today: NaiveDate) -> Vec<WeeklyLine> {
    let mut groups: Vec<(_, Vec<_>)> = Vec::new();
    for class in weekly {
        let end = class.time() + TimeDelta::minutes(class.minutes.into());
        let hours = format!("{} a {}", hour_label(class.time()), hour_label(end));
        let shown = (hours, &class.title, &class.place, period(class, today));
        match groups.iter_mut().find(|(other, _)| *other == shown) {
            Some((_, days)) => days.push(*class.weekday),
            None => groups.push((shown, vec![*class.weekday])),
        }
    }
    let lines = groups.into_iter();
    let lines = lines.map(|((hours, title, place, period), days)| WeeklyLine {
        days: weekdays_label(&days),
        hours,
        title: title.clone(),
        place: place.clone(),
        period,
    });
    lines.collect()
}

fn period(class: &WeeklyClass, today: NaiveDate) -> Option<String> {
    let limits = [
        ("desde", class.begins_later(today)),
        ("hasta", class.last_date()),
    ];
    let words: Vec<_> = (limits.into_iter())
        .filter_map(|(word, date)| Some(format!("{word} el {}", date_label(date?))))
        .collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// Whether a weekly line says all that the public needs to know of it.
fn is_usual(class: &Class, weekly: &[WeeklyClass]) -> bool {
    let pattern = weekly.iter().find(|it| Some(it.id) == class.weekly_id);
    let Some((pattern, date)) = pattern.zip(class.planned_on) else {
        return false;
    };
    let differences = pattern.on(date).differences(&class.dated());
    let is_public = |field: &ClassField| field.is_worth_telling() || *field == ClassField::Title;
    class.cancelled_at.is_none()
        && date >= pattern.since
        && pattern.last_date().is_none_or(|last| date <= last)
        && !differences.iter().any(is_public)
}

fn special_date(class: &Class, today: NaiveDate, zone: Tz) -> SpecialDate {
    let date = local_time(class.starts_at, &zone).date();
    let note = match &class.cancellation_reason {
        Some(reason) => READY_REASONS
            .contains(&reason.as_str())
            .then(|| reason.clone()),
        None => (class.planned_on.filter(|planned| *planned != date))
            .map(|planned| format!("En lugar del {}", day_label(planned))),
    };
    SpecialDate {
        when: class.when(zone),
        title: class.title.clone(),
        place: class.place.clone(),
        is_today: date == today,
        is_cancelled: class.cancelled_at.is_some(),
        note,
    }
}
