//! The classes as a member sees them, and their bookings.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use valka_domain::booking::{BookingStatus, free_places};

use super::{accounts::MemberSummary, exercises::ExerciseGuide, programs::SessionDetail};
use crate::{
    models::members::Member,
    queries::classes::{ClassDetails, ClassPage, SeenClass},
};

typescript![ComingClasses, ClassScreen, BookingAnswer];

#[derive(Serialize, JsonSchema, TS)]
pub struct ComingClasses {
    /// Soonest first.
    pub classes: Vec<MemberClass>,
    pub has_more: bool,
    /// The club's, in which its timetable is told.
    pub time_zone: String,
    pub read_at: DateTime<Utc>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct MemberClass {
    pub id: i64,
    pub title: String,
    pub starts_at: DateTime<Utc>,
    pub ends_at: DateTime<Utc>,
    pub minutes: i32,
    pub place: String,
    pub coach_name: Option<String>,
    pub capacity: Option<i32>,
    /// Null without a capacity.
    pub free_places: Option<u64>,
    pub booked_count: u64,
    pub waiting_count: u64,
    pub is_cancelled: bool,
    pub cancellation_reason: Option<String>,
    /// The caller's.
    pub booking: Option<BookingStatus>,
    /// The caller's turn on the waiting list, from 1.
    pub waiting_position: Option<u64>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ClassScreen {
    #[serde(flatten)]
    pub class: MemberClass,
    /// The club's.
    pub time_zone: String,
    pub session: Option<SessionDetail>,
    pub guides: Vec<ExerciseGuide>,
    /// Those who are booked and whom the caller may see. `booked_count` counts the others too.
    pub going: Vec<MemberSummary>,
    /// In turn. Null except for staff.
    pub waiting: Option<Vec<MemberSummary>>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct BookingAnswer {
    /// Null after leaving.
    pub status: Option<BookingStatus>,
    pub class: MemberClass,
}

impl From<SeenClass> for MemberClass {
    fn from(seen: SeenClass) -> Self {
        let class = seen.class;
        Self {
            id: class.id,
            starts_at: class.starts_at,
            ends_at: class.ends_at,
            minutes: class.minutes,
            coach_name: seen.coach_name,
            capacity: class.capacity,
            free_places: free_places(class.capacity, seen.booked),
            booked_count: seen.booked,
            waiting_count: seen.waiting,
            is_cancelled: class.cancelled_at.is_some(),
            booking: seen.booking,
            waiting_position: seen.position,
            title: class.title,
            place: class.place,
            cancellation_reason: class.cancellation_reason,
        }
    }
}

impl From<ClassPage> for ComingClasses {
    fn from(page: ClassPage) -> Self {
        Self {
            classes: page.classes.into_iter().map(Into::into).collect(),
            has_more: page.has_more,
            time_zone: page.zone.name().to_owned(),
            read_at: page.read_at,
        }
    }
}

impl From<SeenClass> for BookingAnswer {
    fn from(seen: SeenClass) -> Self {
        Self {
            status: seen.booking,
            class: seen.into(),
        }
    }
}

impl ClassScreen {
    pub fn new(details: ClassDetails, zone: Tz) -> Self {
        let named = |members: Vec<Member>| members.iter().map(MemberSummary::from).collect();
        Self {
            class: details.seen.into(),
            time_zone: zone.name().to_owned(),
            session: details.session.map(Into::into),
            guides: details.guides.into_iter().map(Into::into).collect(),
            going: named(details.going),
            waiting: details.waiting.map(named),
        }
    }
}
