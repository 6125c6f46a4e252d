//! One class, on its date.

mod cancelling;
mod editing;
mod saving;
mod telling;
mod upkeep;
pub mod weekly;

pub use cancelling::{cancel, restore};
use chrono_tz::Tz;
pub use editing::{create, delete, update};
pub use saving::{coaches, trainable_sessions};
use sea_orm::{Condition, sea_query::LockType};
pub use upkeep::{UpkeepTimetable, coach_left};
use valka_domain::class::{
    ClassDetails, ClassField, DatedClass, MAX_MINUTES, local_time, when_label,
};

use super::{bookings, prelude::*};

pub type Class = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "classes")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub title: String,
    pub starts_at: DateTime<Utc>,
    pub minutes: i32,
    /// Stored for queries, because the two databases add minutes differently.
    pub ends_at: DateTime<Utc>,
    pub place: String,
    pub coach_id: Option<Uuid>,
    pub capacity: Option<i32>,
    /// The program session that it trains.
    pub session_id: Option<i64>,
    pub cancelled_at: Option<DateTime<Utc>>,
    pub cancellation_reason: Option<String>,
    pub created_at: DateTime<Utc>,
    /// Both are set for a date of a weekly class, and for nothing else.
    pub weekly_id: Option<i64>,
    /// The day that the weekly class gives it, even if it was moved to another.
    pub planned_on: Option<NaiveDate>,
    /// What was changed for this date alone, and stays when the weekly class changes.
    pub own_fields: Document<Vec<ClassField>>,
    /// It was cancelled with its whole weekly class, and comes back with it.
    pub is_dropped: bool,
}

impl ActiveModelBehavior for ActiveModel {}

pub async fn find(db: &impl ConnectionTrait, id: i64) -> Result<Class> {
    Entity::find_by_id(id).one(db).await?.ok_or_else(not_found)
}

/// Makes other transactions about this class wait for this one, on PostgreSQL as on SQLite.
pub async fn lock(tx: &Transaction, id: i64) -> Result<Class> {
    let class = Entity::find_by_id(id).lock(LockType::NoKeyUpdate);
    class.one(tx).await?.ok_or_else(not_found)
}

/// Those that have not ended, soonest first, the cancelled ones included. The dates of a cancelled
/// weekly class are left out, unless somebody had meant to go.
pub fn coming(now: DateTime<Utc>) -> Select<Entity> {
    let booked = bookings::Entity::find()
        .filter(Expr::cust("bookings.class_id = classes.id"))
        .select_only()
        .column(bookings::Column::Id);
    let matters = Condition::any()
        .add(Column::IsDropped.eq(false))
        .add(Expr::exists(booked.into_query()));
    Entity::find()
        .filter(may_not_have_ended(now))
        .filter(Column::EndsAt.gt(now))
        .filter(matters)
        .order_by_asc(Column::StartsAt)
        .order_by_asc(Column::Id)
}

/// What the index of their starts can say.
pub fn may_not_have_ended(now: DateTime<Utc>) -> Expr {
    Column::StartsAt.gt(now - TimeDelta::minutes(MAX_MINUTES.into()))
}

fn not_found() -> Error {
    Error::not_found("No encontramos esa clase.")
}

impl Class {
    /// `martes 5 de enero, 19:00`
    pub fn when(&self, zone: Tz) -> String {
        when_label(local_time(self.starts_at, &zone))
    }

    pub fn dated(&self) -> DatedClass {
        let details = ClassDetails {
            title: self.title.clone(),
            minutes: self.minutes,
            place: self.place.clone(),
            coach_id: self.coach_id,
            capacity: self.capacity,
            session_id: self.session_id,
        };
        DatedClass::new(details, self.starts_at)
    }

    pub fn path(&self) -> String {
        format!("/classes/{}", self.id)
    }
}
