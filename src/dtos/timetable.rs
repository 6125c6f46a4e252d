//! The classes and the weekly timetable, as staff manage them. Days and hours are the club's.

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;
use valka_domain::{
    booking::BookingStatus,
    class::{
        ClassDetails, ClassField, ClassForm, DatedClass, WeeklyClassForm, WeeklyPlan, date_label,
        day_heading, hour_label, last_written_day, local_time,
    },
    schedule::Weekday,
    validation::Checked,
};

use crate::{
    db::merge::Edit,
    models::classes::{
        Class,
        weekly::{Reach, WeeklyClass},
    },
    queries::timetable::{Choices, Listing},
};

typescript![
    Timetable,
    ClassOutcome,
    WeeklyOutcome,
    ClassChoices,
    ClassEdit,
    WeeklyClassEdit,
    valka_domain::class::ClassCancellationForm,
    valka_domain::class::WeeklyCancellationForm
];

#[derive(Serialize, JsonSchema, TS)]
pub struct Timetable {
    pub today: NaiveDate,
    /// The weekly classes have their dates up to this one.
    pub last_written_day: NaiveDate,
    pub time_zone: String,
    /// Soonest first.
    pub classes: Vec<ManagedClass>,
    pub weekly: Vec<ManagedWeeklyClass>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ManagedDetails {
    pub title: String,
    pub minutes: i32,
    pub place: String,
    pub coach_id: Option<Uuid>,
    pub coach_name: Option<String>,
    pub capacity: Option<i32>,
    pub session_id: Option<i64>,
    pub session_title: Option<String>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ManagedClass {
    pub id: i64,
    #[serde(flatten)]
    pub details: ManagedDetails,
    pub starts_at: DateTime<Utc>,
    pub date: NaiveDate,
    /// `19:00`
    pub time: String,
    /// `Hoy`, or `Martes 5 de enero`
    pub day: String,
    pub has_started: bool,
    pub is_over: bool,
    pub booked: i64,
    pub waiting: i64,
    pub weekly_id: Option<i64>,
    /// The day that its weekly class gives it, even if it was moved.
    pub planned_on: Option<NaiveDate>,
    /// What was changed for this date alone, as `lugar, cupo`.
    pub own_changes: Option<String>,
    pub cancellation: Option<ManagedCancellation>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ManagedCancellation {
    pub reason: String,
    /// What those who were going are told, to share elsewhere too.
    pub message: String,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ManagedWeeklyClass {
    pub id: i64,
    #[serde(flatten)]
    pub details: ManagedDetails,
    pub weekday: Weekday,
    pub time: String,
    /// Its first date with this day, hour and place, when that is after the next such weekday.
    pub begins_on: Option<NaiveDate>,
    pub cancelled_from: Option<NaiveDate>,
}

/// A class after an action on it.
#[derive(Serialize, JsonSchema, TS)]
pub struct ClassOutcome {
    #[serde(flatten)]
    pub class: ManagedClass,
    /// How many of those booked or waiting were told.
    pub told: usize,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct WeeklyOutcome {
    /// How many of those booked or waiting were told.
    pub told: usize,
    /// The dates that stay changed or cancelled by themselves, as `5 de enero`.
    pub kept: Vec<String>,
    /// After a cancellation, its text to share.
    pub message: Option<String>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ClassChoices {
    pub coaches: Vec<CoachChoice>,
    pub programs: Vec<SessionChoices>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct CoachChoice {
    pub id: Uuid,
    pub name: String,
}

/// One program's.
#[derive(Serialize, JsonSchema, TS)]
pub struct SessionChoices {
    pub id: i64,
    pub name: String,
    pub sessions: Vec<SessionChoice>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct SessionChoice {
    pub id: i64,
    pub week: String,
    pub title: String,
}

#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct ClassEdit {
    #[serde(flatten)]
    pub form: ClassForm,
    /// The form as it was opened. With it only the fields that differ are saved, and one that
    /// someone else has changed too gives 409.
    pub opened: Option<ClassForm>,
    /// Saves such a field all the same.
    pub overwrite: Option<bool>,
}

#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct WeeklyClassEdit {
    #[serde(flatten)]
    pub form: WeeklyClassForm,
    /// As for a single class.
    pub opened: Option<WeeklyClassForm>,
    pub overwrite: Option<bool>,
}

impl ClassEdit {
    pub fn check(&self, zone: Tz) -> Checked<Edit<DatedClass>> {
        Ok(Edit {
            saved: self.form.check(&zone)?,
            opened: (self.opened.as_ref().map(|form| form.check(&zone))).transpose()?,
            overwrite: self.overwrite.unwrap_or(false),
        })
    }
}

impl WeeklyClassEdit {
    /// With the day from which it holds.
    pub fn check(&self, today: NaiveDate) -> Checked<(NaiveDate, Edit<WeeklyPlan>)> {
        let edit = Edit {
            saved: self.form.check_one()?,
            opened: (self.opened.as_ref().map(WeeklyClassForm::check_one)).transpose()?,
            overwrite: self.overwrite.unwrap_or(false),
        };
        Ok((self.form.check_from(today)?, edit))
    }
}

impl Timetable {
    pub fn new(listing: &Listing, now: DateTime<Utc>, zone: Tz) -> Self {
        let today = local_time(now, &zone).date();
        let (classes, weekly) = (listing.classes.iter(), listing.weekly.iter());
        Self {
            today,
            last_written_day: last_written_day(today),
            time_zone: zone.name().to_owned(),
            classes: (classes.map(|it| ManagedClass::new(it, listing, now, zone))).collect(),
            weekly: (weekly.map(|it| ManagedWeeklyClass::new(it, listing, today))).collect(),
        }
    }
}

impl ManagedDetails {
    fn new(details: ClassDetails, listing: &Listing) -> Self {
        let (names, titles) = (&listing.coach_names, &listing.session_titles);
        Self {
            title: details.title,
            minutes: details.minutes,
            place: details.place,
            coach_id: details.coach_id,
            coach_name: details.coach_id.and_then(|id| names.get(&id).cloned()),
            capacity: details.capacity,
            session_id: details.session_id,
            session_title: details.session_id.and_then(|id| titles.get(&id).cloned()),
        }
    }
}

impl ManagedClass {
    pub fn new(class: &Class, listing: &Listing, now: DateTime<Utc>, zone: Tz) -> Self {
        let start = local_time(class.starts_at, &zone);
        let cancellation =
            (class.cancellation_reason.clone()).zip(class.cancellation_message(zone));
        let own = &class.own_fields;
        Self {
            id: class.id,
            details: ManagedDetails::new(class.dated().details, listing),
            starts_at: class.starts_at,
            date: start.date(),
            time: hour_label(start.time()),
            day: day_heading(start.date(), local_time(now, &zone).date()),
            has_started: class.starts_at <= now,
            is_over: class.ends_at <= now,
            booked: listing.count(class, BookingStatus::Booked),
            waiting: listing.count(class, BookingStatus::Waiting),
            weekly_id: class.weekly_id,
            planned_on: class.planned_on,
            own_changes: (!own.is_empty()).then(|| ClassField::labels(own)),
            cancellation: cancellation
                .map(|(reason, message)| ManagedCancellation { reason, message }),
        }
    }
}

impl ManagedWeeklyClass {
    fn new(weekly: &WeeklyClass, listing: &Listing, today: NaiveDate) -> Self {
        Self {
            id: weekly.id,
            details: ManagedDetails::new(weekly.details(), listing),
            weekday: *weekly.weekday,
            time: hour_label(weekly.time()),
            begins_on: weekly.begins_later(today),
            cancelled_from: weekly.cancelled_from,
        }
    }
}

impl WeeklyOutcome {
    pub fn new(reach: Reach, zone: Tz) -> Self {
        Self {
            told: reach.told,
            kept: reach.kept.into_iter().map(date_label).collect(),
            message: (reach.first_cancelled).and_then(|class| class.cancellation_message(zone)),
        }
    }
}

impl From<Choices> for ClassChoices {
    fn from(choices: Choices) -> Self {
        let coaches = choices.coaches.into_iter().map(|coach| CoachChoice {
            id: coach.id,
            name: coach.display_name,
        });
        let programs = choices.programs.into_iter().map(|program| {
            let own = choices.sessions.iter().filter(|it| it.1 == program.id);
            let sessions = own.map(|(id, _, week, title)| SessionChoice {
                id: *id,
                week: week.clone(),
                title: title.clone(),
            });
            SessionChoices {
                sessions: sessions.collect(),
                id: program.id,
                name: program.name,
            }
        });
        Self {
            coaches: coaches.collect(),
            programs: programs.filter(|it| !it.sessions.is_empty()).collect(),
        }
    }
}
