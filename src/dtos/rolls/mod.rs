//! What a coach's phone takes to a class, and the roll that it sends back.

mod pack;
mod roll;

use chrono::NaiveDate;
pub use pack::*;
pub use roll::*;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::activity::Paged;
use crate::models::{attendances::results, classes::Class};

typescript![
    ClassPack,
    RollChanges,
    RollReceipt,
    RollPeople,
    Paged<AttendedClass>
];

#[derive(Serialize, JsonSchema, TS)]
pub struct AttendedClass {
    pub class_id: i64,
    pub title: String,
    pub place: String,
    /// The member's own day.
    pub attended_on: NaiveDate,
}

impl From<(NaiveDate, Class)> for AttendedClass {
    fn from((attended_on, class): (NaiveDate, Class)) -> Self {
        Self {
            class_id: class.id,
            title: class.title,
            place: class.place,
            attended_on,
        }
    }
}

/// On a workout that a coach logged in a class.
#[derive(Serialize, JsonSchema, TS)]
pub struct CoachMark {
    pub class_id: i64,
    /// Without those whose account is deleted.
    pub coach_names: Vec<String>,
}

impl From<results::CoachMark> for CoachMark {
    fn from(mark: results::CoachMark) -> Self {
        Self {
            class_id: mark.class_id,
            coach_names: mark.coach_names,
        }
    }
}
