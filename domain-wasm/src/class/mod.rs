//! The club's classes: single ones, and those that come every week.

mod clock;
mod form;

use std::ops::RangeInclusive;

use chrono::{Days, NaiveDate};
pub use clock::{
    date_label, day_heading, day_label, first_from, hour_label, in_week_of, instant_at, local_time,
    weekdays_label, when_label,
};
pub use form::{
    ClassCancellationForm, ClassDetailsForm, ClassForm, DatedClass, WeeklyCancellationForm,
    WeeklyClassForm, WeeklyPlan,
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::schedule::Weekday;

pub const MAX_TITLE_LENGTH: usize = 80;
pub const MAX_PLACE_LENGTH: usize = 120;
pub const MAX_REASON_LENGTH: usize = 200;
pub const MAX_MINUTES: i32 = 720;
pub const MAX_CAPACITY: i32 = 500;
const MINUTES: RangeInclusive<i32> = 1..=MAX_MINUTES;
const CAPACITY: RangeInclusive<i32> = 1..=MAX_CAPACITY;
pub const MAX_WEEKLY_CLASSES: u64 = 70;
pub const MAX_COMING_SINGLE_CLASSES: u64 = 500;
/// How long after its date a class can be entered, and is listed for staff.
pub const MAX_DAYS_BACK: i64 = 7;
/// For how many weeks after the present one a weekly class has its dates.
pub const WEEKS_AHEAD: u64 = 8;

/// Offered when cancelling. Only these are shown to the public: a typed reason may name someone.
pub const READY_REASONS: [&str; 4] = ["Lluvia", "Alerta meteorológica", "Mucho calor", "Feriado"];

pub fn last_written_day(today: NaiveDate) -> NaiveDate {
    in_week_of(today, Weekday::Sun) + Days::new(7 * WEEKS_AHEAD)
}

/// All of a class but when it starts.
#[derive(Debug, Clone, PartialEq)]
pub struct ClassDetails {
    pub title: String,
    pub minutes: i32,
    pub place: String,
    pub coach_id: Option<Uuid>,
    pub capacity: Option<i32>,
    pub session_id: Option<i64>,
}

/// What one date of a weekly class can have of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClassField {
    Start,
    Title,
    Minutes,
    Place,
    Coach,
    Capacity,
    Session,
}

impl ClassField {
    pub fn label(self) -> &'static str {
        match self {
            Self::Start => "día y hora",
            Self::Title => "nombre",
            Self::Minutes => "duración",
            Self::Place => "lugar",
            Self::Coach => "entrenador",
            Self::Capacity => "cupo",
            Self::Session => "sesión",
        }
    }

    /// `lugar, cupo`
    pub fn labels(fields: &[Self]) -> String {
        let labels: Vec<_> = fields.iter().map(|field| field.label()).collect();
        labels.join(", ")
    }

    /// Whether those who go are told of a change to it.
    pub fn is_worth_telling(self) -> bool {
        matches!(self, Self::Start | Self::Minutes | Self::Place)
    }
}

impl DatedClass {
    pub fn new(details: ClassDetails, starts_at: chrono::DateTime<chrono::Utc>) -> Self {
        Self { details, starts_at }
    }

    pub fn differences(&self, other: &Self) -> Vec<ClassField> {
        let mut fields = self.details.differences(&other.details);
        if self.starts_at != other.starts_at {
            fields.insert(0, ClassField::Start);
        }
        fields
    }

    /// This one, with those fields as `other` has them.
    #[must_use]
    pub fn with(mut self, fields: &[ClassField], other: &Self) -> Self {
        let (own, theirs) = (&mut self.details, &other.details);
        for field in fields {
            match field {
                ClassField::Start => self.starts_at = other.starts_at,
                ClassField::Title => own.title.clone_from(&theirs.title),
                ClassField::Minutes => own.minutes = theirs.minutes,
                ClassField::Place => own.place.clone_from(&theirs.place),
                ClassField::Coach => own.coach_id = theirs.coach_id,
                ClassField::Capacity => own.capacity = theirs.capacity,
                ClassField::Session => own.session_id = theirs.session_id,
            }
        }
        self
    }
}

impl ClassDetails {
    pub fn differences(&self, other: &Self) -> Vec<ClassField> {
        let fields = [
            (ClassField::Title, self.title != other.title),
            (ClassField::Minutes, self.minutes != other.minutes),
            (ClassField::Place, self.place != other.place),
            (ClassField::Coach, self.coach_id != other.coach_id),
            (ClassField::Capacity, self.capacity != other.capacity),
            (ClassField::Session, self.session_id != other.session_id),
        ];
        let differing = fields.into_iter().filter(|(_, differs)| *differs);
        differing.map(|(field, _)| field).collect()
    }
}
