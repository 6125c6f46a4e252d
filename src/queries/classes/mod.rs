//! The classes as one member sees them: their own booking, and how many go.

mod details;
mod tally;

use std::collections::HashMap;

use chrono_tz::Tz;
pub use details::ClassDetails;
use schemars::JsonSchema;
use sea_orm::Condition;
use serde::Deserialize;
use tally::Tally;
use valka_domain::booking::BookingStatus;

use crate::models::{
    bookings,
    classes::{self, Class},
    members,
    prelude::*,
};

const MAX_PAGE_SIZE: u32 = 200;

#[derive(Deserialize, JsonSchema)]
#[serde(default)]
pub struct ClassFilter {
    /// Only those in which the caller is booked or waiting.
    pub mine: bool,
    pub offset: u32,
    pub limit: u32,
}

impl Default for ClassFilter {
    fn default() -> Self {
        Self {
            mine: false,
            offset: 0,
            limit: MAX_PAGE_SIZE,
        }
    }
}

pub struct SeenClass {
    pub class: Class,
    pub coach_name: Option<String>,
    pub booked: u64,
    pub waiting: u64,
    pub booking: Option<BookingStatus>,
    /// The member's turn on the waiting list, from 1.
    pub position: Option<u64>,
}

pub struct ClassPage {
    pub classes: Vec<SeenClass>,
    pub has_more: bool,
    /// The club's.
    pub zone: Tz,
    pub read_at: DateTime<Utc>,
}

impl Member {
    /// Those that have not ended, soonest first. The cancelled ones are among them.
    pub async fn coming_classes(
        &self,
        db: &impl ConnectionTrait,
        filter: &ClassFilter,
        zone: Tz,
        now: DateTime<Utc>,
    ) -> Result<ClassPage> {
        let limit = filter.limit.min(MAX_PAGE_SIZE);
        let own = filter.mine.then(|| bookings::coming_held_by(self.id, now));
        let mut found = classes::coming(now)
            .filter(Condition::all().add_option(own))
            .offset(u64::from(filter.offset))
            .limit(u64::from(limit) + 1)
            .all(db)
            .await?;
        let has_more = found.len() > limit as usize;
        found.truncate(limit as usize);
        Ok(ClassPage {
            classes: self.see_classes(db, found, now).await?,
            has_more,
            zone,
            read_at: now,
        })
    }

    /// For the dashboard: the next class that can be booked, and the member's own next one, which
    /// may be under way or cancelled. A club with no classes costs one indexed read.
    pub async fn next_classes(
        &self,
        db: &impl ConnectionTrait,
        zone: Tz,
        now: DateTime<Utc>,
    ) -> Result<ClassPage> {
        let is_open = Condition::all()
            .add(classes::Column::StartsAt.gt(now))
            .add(classes::Column::CancelledAt.is_null());
        let either = Condition::any()
            .add(is_open.clone())
            .add(bookings::held_by(self.id));
        let mut found = Vec::new();
        if let Some(first) = classes::coming(now).filter(either).one(db).await? {
            let rest = classes::coming(now).filter(is_open);
            let second = match first.why_booking_closed(now) {
                Some(_) => rest,
                None => rest
                    .filter(bookings::coming_held_by(self.id, now))
                    .filter(classes::Column::Id.ne(first.id)),
            };
            found.push(first);
            found.extend(second.one(db).await?);
        }
        Ok(ClassPage {
            classes: self.see_classes(db, found, now).await?,
            has_more: false,
            zone,
            read_at: now,
        })
    }

    pub async fn see_class(
        &self,
        db: &impl ConnectionTrait,
        id: i64,
        now: DateTime<Utc>,
    ) -> Result<SeenClass> {
        let class = classes::find(db, id).await?;
        let seen = self.see_classes(db, vec![class], now).await?.pop();
        seen.ok_or_else(|| Error::internal("a class was lost while it was read"))
    }

    async fn see_classes(
        &self,
        db: &impl ConnectionTrait,
        found: Vec<Class>,
        now: DateTime<Utc>,
    ) -> Result<Vec<SeenClass>> {
        if found.is_empty() {
            return Ok(Vec::new());
        }
        let tallies = Tally::of(db, &found, self.id).await?;
        let coaches = coach_names(db, &found, now).await?;
        let see = |class: Class| {
            let tally = tallies.get(&class.id).copied().unwrap_or_default();
            SeenClass {
                coach_name: class.coach_id.and_then(|id| coaches.get(&id).cloned()),
                booked: tally.booked,
                waiting: tally.waiting,
                booking: tally.booking,
                position: tally.position,
                class,
            }
        };
        Ok(found.into_iter().map(see).collect())
    }
}

async fn coach_names(
    db: &impl ConnectionTrait,
    classes: &[Class],
    now: DateTime<Utc>,
) -> Result<HashMap<Uuid, String>> {
    let ids = classes.iter().filter_map(|class| class.coach_id);
    let coaches = members::Entity::find().filter(members::Column::Id.is_in(ids));
    Ok((coaches.all(db).await?.into_iter())
        .filter(|coach| !coach.is_sheltered(now))
        .map(|coach| (coach.id, coach.display_name))
        .collect())
}
