//! A class, its session and its people, as class mode shows them. It has no e-mail address.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;
use valka_domain::{booking::BookingStatus, health::Urgency};

use super::Roll;
use crate::{
    dtos::{
        exercises::ExerciseGuide, guardians::EmergencyContact, ladders::LadderStep,
        programs::SessionDetail,
    },
    models::classes::Class,
    queries::class_mode::{self, ClassLadder, OtherMember, Person},
};

/// All that class mode needs with no network.
#[derive(Serialize, JsonSchema, TS)]
pub struct ClassPack {
    /// Who asked for it.
    pub member_id: Uuid,
    pub read_at: DateTime<Utc>,
    pub class: RollClass,
    /// Null when the class has none, or it was deleted.
    pub session: Option<SessionDetail>,
    /// Of the session's exercises and of the ladders' steps.
    pub guides: Vec<ExerciseGuide>,
    pub ladders: Vec<RollLadder>,
    /// The ladder with most of the session's exercises.
    pub day_ladder_id: Option<i64>,
    /// Those booked, waiting or on the roll, and those who came lately. By name.
    pub people: Vec<RollPerson>,
    /// The other members, for walk-ins. By name.
    pub others: Vec<RollName>,
    /// Whether the club has members that neither list holds. `walk-ins?q=` finds them.
    pub has_more_members: bool,
    pub roll: Roll,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RollClass {
    pub id: i64,
    pub title: String,
    pub starts_at: DateTime<Utc>,
    /// The same in words, in the club's time zone.
    pub when: String,
    pub minutes: i32,
    pub place: String,
    pub capacity: Option<i32>,
    pub is_cancelled: bool,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RollLadder {
    pub id: i64,
    pub name: String,
    /// Easiest first. With no `lesson`. Sets are logged under the name of a step's exercise.
    pub steps: Vec<LadderStep>,
    /// The indexes of the session's rows whose exercise is one of its steps.
    pub session_rows: Vec<usize>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RollName {
    pub id: Uuid,
    pub name: String,
    pub username: Option<String>,
    /// By ladder id, the index of the step that they train. Empty when it was not worked out.
    pub steps: BTreeMap<String, usize>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RollPerson {
    #[serde(flatten)]
    pub member: RollName,
    pub photo_url: Option<String>,
    pub booking: Option<BookingStatus>,
    pub is_minor: bool,
    pub pain: Option<RollPain>,
    pub emergency_contact: Option<EmergencyContact>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RollPain {
    pub on: NaiveDate,
    pub urgency: Urgency,
    /// The athlete's own words.
    pub quote: String,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RollPeople {
    pub people: Vec<RollPerson>,
}

#[derive(Deserialize, JsonSchema)]
pub struct WalkInQuery {
    /// Part of a name or username.
    pub q: Option<String>,
}

impl ClassPack {
    pub fn new(
        pack: class_mode::ClassPack,
        member_id: Uuid,
        zone: Tz,
        read_at: DateTime<Utc>,
    ) -> Self {
        Self {
            member_id,
            read_at,
            class: RollClass::new(pack.class, zone),
            session: pack.session.map(Into::into),
            guides: pack.guides.into_iter().map(Into::into).collect(),
            ladders: pack.ladders.into_iter().map(Into::into).collect(),
            day_ladder_id: pack.day_ladder_id,
            people: pack.people.into_iter().map(Into::into).collect(),
            others: pack.others.into_iter().map(Into::into).collect(),
            has_more_members: pack.has_more_members,
            roll: pack.roll.into(),
        }
    }
}

impl RollClass {
    pub fn new(class: Class, zone: Tz) -> Self {
        Self {
            id: class.id,
            when: class.when(zone),
            title: class.title,
            starts_at: class.starts_at,
            minutes: class.minutes,
            place: class.place,
            capacity: class.capacity,
            is_cancelled: class.cancelled_at.is_some(),
        }
    }
}

impl From<ClassLadder> for RollLadder {
    fn from(ladder: ClassLadder) -> Self {
        let steps = ladder.steps.into_iter().map(|(step, exercise)| LadderStep {
            name: step.name,
            criterion: step.criterion,
            criterion_label: step.criterion.label(),
            lesson: None,
            exercise: exercise.as_ref().map(Into::into),
        });
        Self {
            id: ladder.id,
            name: ladder.name,
            steps: steps.collect(),
            session_rows: ladder.session_rows,
        }
    }
}

impl From<OtherMember> for RollName {
    fn from(other: OtherMember) -> Self {
        let places = other.places.into_iter();
        Self {
            id: other.id,
            name: other.name,
            username: other.username,
            steps: places.map(|(id, step)| (id.to_string(), step)).collect(),
        }
    }
}

impl From<Person> for RollPerson {
    fn from(person: Person) -> Self {
        let named = OtherMember {
            id: person.member.id,
            name: person.member.display_name,
            username: person.member.username,
            places: person.places,
        };
        Self {
            member: named.into(),
            photo_url: person.member.photo_url,
            booking: person.booking,
            is_minor: person.is_minor,
            pain: person.flag.map(|flag| RollPain {
                on: flag.on,
                urgency: flag.urgency,
                quote: flag.quote,
            }),
            emergency_contact: person.contact.map(Into::into),
        }
    }
}
