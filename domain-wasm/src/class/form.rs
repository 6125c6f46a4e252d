//! What staff type to make, change or cancel a class.

use chrono::{DateTime, Days, NaiveDate, NaiveTime, TimeDelta, TimeZone, Utc};
use serde::Deserialize;

use super::{
    CAPACITY, ClassDetails, MAX_DAYS_BACK, MAX_PLACE_LENGTH, MAX_REASON_LENGTH, MAX_TITLE_LENGTH,
    MINUTES, WEEKS_AHEAD, date_label, instant_at,
};
use crate::{
    fields::{optional_date, optional_instant, optional_integer, optional_uuid, required},
    schedule::{TrainingDays, Weekday},
    text::TypedNumber,
    validation::{Checked, CheckedValue, FieldErrors, field, required_line},
};

const MAX_DAYS_TO_START: u64 = 365;

macro_rules! forms {
    ($($form:item)*) => {$(
        #[derive(Debug, Clone, Default, Deserialize)]
        #[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
        #[non_exhaustive]
        $form
    )*};
}

forms! {
    pub struct ClassDetailsForm {
        pub title: Option<String>,
        pub minutes: Option<TypedNumber>,
        pub place: Option<String>,
        pub coach_id: Option<String>,
        pub capacity: Option<TypedNumber>,
        /// A session of one of the club's programs.
        pub session_id: Option<i64>,
    }

    #[cfg_attr(feature = "json-schema", schemars(extend("required" = ["title", "starts_at", "minutes", "place"])))]
    pub struct ClassForm {
        #[serde(flatten)]
        pub details: ClassDetailsForm,
        /// RFC 3339, or `2027-01-05T19:00` for that time at the club.
        pub starts_at: Option<String>,
    }

    #[cfg_attr(feature = "json-schema", schemars(extend("required" = ["title", "weekdays", "time", "minutes", "place"])))]
    pub struct WeeklyClassForm {
        #[serde(flatten)]
        pub details: ClassDetailsForm,
        /// `Mon` to `Sun`. A new one is made for each, and a change takes only one.
        pub weekdays: Option<Vec<String>>,
        /// `19:00`, at the club.
        pub time: Option<String>,
        /// The first day on which it holds. Today when left out.
        pub from: Option<String>,
    }

    #[cfg_attr(feature = "json-schema", schemars(extend("required" = ["reason"])))]
    pub struct ClassCancellationForm {
        pub reason: Option<String>,
    }

    #[cfg_attr(feature = "json-schema", schemars(extend("required" = ["reason"])))]
    pub struct WeeklyCancellationForm {
        pub reason: Option<String>,
        /// The first day without the class. Today when left out.
        pub from: Option<String>,
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct DatedClass {
    pub details: ClassDetails,
    pub starts_at: DateTime<Utc>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct WeeklyPlan {
    pub details: ClassDetails,
    pub weekday: Weekday,
    pub time: NaiveTime,
}

impl ClassDetailsForm {
    fn check(&self, errors: &mut FieldErrors) -> Option<ClassDetails> {
        let title = line(
            &self.title,
            MAX_TITLE_LENGTH,
            "Escribí el nombre de la clase.",
        );
        let title = errors.check("title", title);
        let minutes = required(optional_integer(self.minutes.as_ref(), MINUTES));
        let minutes = errors.check("minutes", minutes);
        let place = line(&self.place, MAX_PLACE_LENGTH, "Escribí dónde es la clase.");
        let place = errors.check("place", place);
        let coach_id = errors.check("coach_id", optional_uuid(self.coach_id.as_deref()));
        let capacity = optional_integer(self.capacity.as_ref(), CAPACITY);
        let capacity = errors.check("capacity", capacity);
        Some(ClassDetails {
            title: title?,
            minutes: minutes?,
            place: place?,
            coach_id: coach_id?,
            capacity: capacity?,
            session_id: self.session_id,
        })
    }
}

impl ClassForm {
    pub fn check(&self, zone: &impl TimeZone) -> Checked<DatedClass> {
        let mut errors = FieldErrors::default();
        let details = self.details.check(&mut errors);
        let starts_at = errors.check("starts_at", start(self.starts_at.as_deref(), zone));
        errors.finish(|| {
            Some(DatedClass {
                details: details?,
                starts_at: starts_at?,
            })
        })
    }

    /// A class of the last days may still be entered, to take its roll.
    pub fn check_new(&self, zone: &impl TimeZone, now: DateTime<Utc>) -> Checked<DatedClass> {
        let class = self.check(zone)?;
        if class.starts_at < now - TimeDelta::days(MAX_DAYS_BACK) {
            let message = format!("Esa fecha pasó hace más de {MAX_DAYS_BACK} días. Revisala.");
            return Err(FieldErrors::of("starts_at", message));
        }
        Ok(class)
    }
}

impl WeeklyClassForm {
    /// One plan for each weekday.
    pub fn check(&self) -> Checked<Vec<WeeklyPlan>> {
        let mut errors = FieldErrors::default();
        let details = self.details.check(&mut errors);
        let days = TrainingDays::parse(self.weekdays.as_deref().unwrap_or_default());
        let days = errors.check("weekdays", days);
        let time = self.time.as_deref().and_then(time_of_day);
        let invalid = || "Escribí la hora como 19:00.".to_owned();
        let time = errors.check("time", time.ok_or_else(invalid));
        errors.finish(|| {
            let (details, time) = (details?, time?);
            let plan = |weekday: &Weekday| WeeklyPlan {
                details: details.clone(),
                weekday: *weekday,
                time,
            };
            Some(days?.weekdays().iter().map(plan).collect())
        })
    }

    pub fn check_one(&self) -> Checked<WeeklyPlan> {
        let plans: Result<[_; 1], _> = self.check()?.try_into();
        let message = "Elegí un solo día. Para sumar otro, creá otra clase semanal.";
        let [plan] = plans.map_err(|_| FieldErrors::of("weekdays", message))?;
        Ok(plan)
    }

    /// The day on which a new one begins.
    pub fn check_start(&self, today: NaiveDate) -> Checked<NaiveDate> {
        let from = first_day(self.from.as_deref(), today)?;
        if from > today + Days::new(MAX_DAYS_TO_START) {
            let message = "Falta más de un año para esa fecha. Revisala.";
            return Err(FieldErrors::of("from", message));
        }
        Ok(from)
    }

    /// The day from which a change holds.
    pub fn check_from(&self, today: NaiveDate) -> Checked<NaiveDate> {
        written_day(self.from.as_deref(), today)
    }
}

impl ClassCancellationForm {
    pub fn check(&self) -> Checked<String> {
        reason(&self.reason)
    }
}

impl WeeklyCancellationForm {
    /// The first day without the class, and why.
    pub fn check(&self, today: NaiveDate) -> Checked<(NaiveDate, String)> {
        let from = written_day(self.from.as_deref(), today)?;
        Ok((from, reason(&self.reason)?))
    }
}

fn line(typed: &Option<String>, max: usize, missing: &str) -> CheckedValue<String> {
    required_line(typed.as_deref().unwrap_or_default(), max, missing)
}

fn reason(typed: &Option<String>) -> Checked<String> {
    let missing = "Elegí o escribí el motivo.";
    field("reason", line(typed, MAX_REASON_LENGTH, missing))
}

fn time_of_day(typed: &str) -> Option<NaiveTime> {
    let (hour, minute) = typed.trim().split_once(':')?;
    NaiveTime::from_hms_opt(hour.parse().ok()?, minute.parse().ok()?, 0)
}

fn start(typed: Option<&str>, zone: &impl TimeZone) -> CheckedValue<DateTime<Utc>> {
    let at_the_club = || {
        let (date, time) = typed?.split_once('T')?;
        let date = optional_date(Some(date)).ok()??;
        Some(instant_at(date.and_time(time_of_day(time)?), zone))
    };
    at_the_club().map_or_else(|| required(optional_instant(typed)), Ok)
}

/// A day that has passed means today, since the past is never changed.
fn first_day(typed: Option<&str>, today: NaiveDate) -> Checked<NaiveDate> {
    let day = field("from", optional_date(typed))?;
    Ok(day.map_or(today, |day| day.max(today)))
}

/// A day in the weeks whose classes are written ahead.
fn written_day(typed: Option<&str>, today: NaiveDate) -> Checked<NaiveDate> {
    let (day, last) = (first_day(typed, today)?, super::last_written_day(today));
    if day > last {
        let message = format!(
            "Las clases se arman con {WEEKS_AHEAD} semanas de anticipación. Elegí una fecha hasta el {}.",
            date_label(last)
        );
        return Err(FieldErrors::of("from", message));
    }
    Ok(day)
}
