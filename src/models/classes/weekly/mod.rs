//! A class that comes every week. It is the pattern from which its dates are written ahead.

mod cancelling;
mod dates;
mod editing;

pub use cancelling::{cancel, restore};
use chrono::{Days, NaiveTime};
use chrono_tz::Tz;
pub(super) use dates::lock_up_to_date;
pub use editing::{create, update};
use sea_orm::Condition;
use valka_domain::{
    class::{
        ClassDetails, DatedClass, MAX_WEEKLY_CLASSES, first_from, hour_label, instant_at,
        local_time,
    },
    schedule::Weekday,
};

use super::Class;
use crate::models::{members::DEFAULT_TIME_ZONE, prelude::*};

/// Long enough to bring a class back after the summer.
const CANCELLED_LISTED_FOR: Days = Days::new(120);

pub type WeeklyClass = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "weekly_classes")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub title: String,
    pub weekday: Coded<Weekday>,
    /// Counted from midnight on the club's clocks.
    pub start_minute: i32,
    pub minutes: i32,
    pub place: String,
    pub coach_id: Option<Uuid>,
    pub capacity: Option<i32>,
    pub session_id: Option<i64>,
    /// The zone in which its dates were written, to notice when the club's changes.
    pub time_zone: String,
    /// Its first date with this day, hour and place.
    pub since: NaiveDate,
    /// The Monday of the first week that is not written yet.
    pub next_week: NaiveDate,
    /// The first day without it.
    pub cancelled_from: Option<NaiveDate>,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// What an action on many dates did.
#[derive(Default)]
pub struct Reach {
    pub told: usize,
    /// The dates that stayed different from the rest.
    pub kept: Vec<NaiveDate>,
    /// The first date that it cancelled.
    pub first_cancelled: Option<Class>,
}

pub async fn find(db: &impl ConnectionTrait, id: i64) -> Result<WeeklyClass> {
    Entity::find_by_id(id).one(db).await?.ok_or_else(not_found)
}

fn not_found() -> Error {
    Error::not_found("No encontramos esa clase semanal.")
}

fn not_cancelled_by(date: NaiveDate) -> Select<Entity> {
    let later = Condition::any()
        .add(Column::CancelledFrom.is_null())
        .add(Column::CancelledFrom.gt(date));
    Entity::find().filter(later).order_by_asc(Column::Id)
}

/// Those that staff see: also the ones cancelled lately, which can be brought back.
pub fn listed(now: DateTime<Utc>, zone: Tz) -> Select<Entity> {
    not_cancelled_by(local_time(now, &zone).date() - CANCELLED_LISTED_FOR)
}

/// The club's timetable: those with a date still to come, by weekday and hour.
pub async fn in_force(db: &impl ConnectionTrait, today: NaiveDate) -> Result<Vec<WeeklyClass>> {
    let mut all = not_cancelled_by(today).all(db).await?;
    all.retain(|it| {
        it.cancelled_from
            .is_none_or(|end| it.next_date(today).max(it.since) < end)
    });
    all.sort_by_key(WeeklyClass::place_in_week);
    Ok(all)
}

async fn check_room_for(tx: &Transaction, more: usize) -> Result<()> {
    let running = Entity::find().filter(Column::CancelledFrom.is_null());
    if running.count(tx).await? + more as u64 > MAX_WEEKLY_CLASSES {
        return Err(Error::Conflict(format!(
            "El horario admite hasta {MAX_WEEKLY_CLASSES} clases semanales. Cancelá alguna primero."
        )));
    }
    Ok(())
}

impl WeeklyClass {
    pub fn time(&self) -> NaiveTime {
        NaiveTime::MIN + TimeDelta::minutes(self.start_minute.into())
    }

    pub fn place_in_week(&self) -> (Weekday, i32) {
        (*self.weekday, self.start_minute)
    }

    /// Members could not tell their dates apart.
    fn is_like(&self, other: &Self) -> bool {
        self.place_in_week() == other.place_in_week()
            && self.title == other.title
            && self.place == other.place
    }

    /// Says so, if another like it has a date from that day on.
    async fn twin_from(&self, tx: &Transaction, from: NaiveDate) -> Result<Option<String>> {
        let others = not_cancelled_by(self.next_date(from)).filter(Column::Id.ne(self.id));
        let has_twin = (others.all(tx).await?.iter()).any(|other| self.is_like(other));
        let weekday = self.weekday.label().to_lowercase();
        Ok(has_twin.then(|| {
            format!("Esa clase ya está en el horario del {weekday}, a esa hora y en ese lugar.")
        }))
    }

    fn zone(&self) -> Tz {
        self.time_zone.parse().unwrap_or(DEFAULT_TIME_ZONE)
    }

    fn next_date(&self, today: NaiveDate) -> NaiveDate {
        first_from(today, *self.weekday)
    }

    /// Its first date, while that is not simply the next such weekday.
    pub fn begins_later(&self, today: NaiveDate) -> Option<NaiveDate> {
        (self.since > self.next_date(today)).then_some(self.since)
    }

    /// Its last date, once it is cancelled.
    pub fn last_date(&self) -> Option<NaiveDate> {
        (self.cancelled_from).map(|end| first_from(end, *self.weekday) - Days::new(7))
    }

    pub fn details(&self) -> ClassDetails {
        ClassDetails {
            title: self.title.clone(),
            minutes: self.minutes,
            place: self.place.clone(),
            coach_id: self.coach_id,
            capacity: self.capacity,
            session_id: self.session_id,
        }
    }

    /// The class that it makes on that day.
    pub fn on(&self, date: NaiveDate) -> DatedClass {
        let starts_at = instant_at(date.and_time(self.time()), &self.zone());
        DatedClass::new(self.details(), starts_at)
    }

    fn audit_detail(&self) -> String {
        let weekday = self.weekday.label().to_lowercase();
        format!(
            "{}, cada {weekday} a las {}",
            self.title,
            hour_label(self.time())
        )
    }
}
