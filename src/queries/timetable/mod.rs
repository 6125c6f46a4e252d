//! The classes as staff manage them, and as the public is shown them.

mod choices;
pub mod public;

use std::collections::HashMap;

pub use choices::{Choices, choices};
use chrono::NaiveTime;
use chrono_tz::Tz;
use valka_domain::{
    booking::BookingStatus,
    class::{MAX_DAYS_BACK, instant_at, local_time},
};

use crate::models::{
    bookings,
    classes::{
        self, Class,
        weekly::{self, WeeklyClass},
    },
    members,
    prelude::*,
    program_sessions,
};

/// The staff's home shows all of today's classes, and the next ones up to this many.
const ON_HOME: usize = 2;

/// Some classes, with what their rows only point at.
pub struct Listing {
    pub classes: Vec<Class>,
    pub weekly: Vec<WeeklyClass>,
    /// By class and status.
    counts: Vec<(i64, Coded<BookingStatus>, i64)>,
    pub coach_names: HashMap<Uuid, String>,
    pub session_titles: HashMap<i64, String>,
}

/// The last days' classes, the coming ones and the weekly timetable.
pub async fn whole(db: &impl ConnectionTrait, now: DateTime<Utc>, zone: Tz) -> Result<Listing> {
    let classes = classes::coming(now - TimeDelta::days(MAX_DAYS_BACK));
    let mut weekly = weekly::listed(now, zone).all(db).await?;
    weekly.sort_by_key(WeeklyClass::place_in_week);
    Listing::of(db, classes.all(db).await?, weekly).await
}

/// Those of today that have not ended, and the next ones.
pub async fn next(db: &impl ConnectionTrait, now: DateTime<Utc>, zone: Tz) -> Result<Listing> {
    let tomorrow = start_of(local_time(now, &zone).date() + TimeDelta::days(1), zone);
    let today = classes::coming(now).filter(classes::Column::StartsAt.lt(tomorrow));
    let mut classes = today.all(db).await?;
    if let Some(missing @ 1..) = ON_HOME.checked_sub(classes.len()) {
        let later = classes::coming(now).filter(classes::Column::StartsAt.gte(tomorrow));
        classes.extend(later.limit(missing as u64).all(db).await?);
    }
    Listing::of(db, classes, Vec::new()).await
}

fn start_of(day: NaiveDate, zone: Tz) -> DateTime<Utc> {
    instant_at(day.and_time(NaiveTime::MIN), &zone)
}

impl Listing {
    pub async fn of(
        db: &impl ConnectionTrait,
        classes: Vec<Class>,
        weekly: Vec<WeeklyClass>,
    ) -> Result<Self> {
        let counts = bookings::Entity::find()
            .filter(bookings::Column::ClassId.is_in(classes.iter().map(|class| class.id)))
            .select_only()
            .columns([bookings::Column::ClassId, bookings::Column::Status])
            .expr(bookings::Column::Id.count())
            .group_by(bookings::Column::ClassId)
            .group_by(bookings::Column::Status);
        let (coach_ids, session_ids): (Vec<_>, Vec<_>) = (classes.iter())
            .map(|class| (class.coach_id, class.session_id))
            .chain(weekly.iter().map(|it| (it.coach_id, it.session_id)))
            .unzip();
        let coaches = members::Entity::find()
            .filter(members::Column::Id.is_in(coach_ids.into_iter().flatten()))
            .select_only()
            .columns([members::Column::Id, members::Column::DisplayName]);
        let sessions = program_sessions::Entity::find()
            .filter(program_sessions::Column::Id.is_in(session_ids.into_iter().flatten()))
            .select_only()
            .columns([
                program_sessions::Column::Id,
                program_sessions::Column::Title,
            ]);
        let coaches: Vec<(Uuid, String)> = coaches.into_tuple().all(db).await?;
        let sessions: Vec<(i64, String)> = sessions.into_tuple().all(db).await?;
        Ok(Self {
            counts: counts.into_tuple().all(db).await?,
            coach_names: coaches.into_iter().collect(),
            session_titles: sessions.into_iter().collect(),
            classes,
            weekly,
        })
    }

    pub fn count(&self, class: &Class, status: BookingStatus) -> i64 {
        let mut counts = self.counts.iter();
        let found = counts.find(|(id, theirs, _)| *id == class.id && **theirs == status);
        found.map_or(0, |(.., count)| *count)
    }
}
