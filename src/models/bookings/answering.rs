//! A member says that they go, or that they no longer do.

use chrono_tz::Tz;
use valka_domain::booking::{BookingStatus, MAX_BOOKINGS};

use super::{ActiveModel, Column, Entity, held_by, reminders, waiting_list};
use crate::models::{
    classes::{self, Class},
    members, notifications,
    prelude::*,
    rate_limits::RateLimit,
};

pub const CHANGES: RateLimit = RateLimit::per_minutes("bookings", 120, 10);

impl Member {
    /// A repeat changes nothing, and keeps their turn on the waiting list.
    pub async fn book(&self, tx: &Transaction, class_id: i64) -> Result<()> {
        let class = lock_open(tx, class_id).await?;
        // A suspension may have come since their login was read.
        members::lock(tx, self.id).await?.check_not_suspended()?;
        let held = super::of_class(class_id).filter(Column::MemberId.eq(self.id));
        if held.one(tx).await?.is_some() {
            return Ok(());
        }
        if super::of_class(class_id).count(tx).await? >= MAX_BOOKINGS {
            return Err(Error::Conflict(format!(
                "Esta clase ya tiene {MAX_BOOKINGS} personas anotadas, que es el máximo."
            )));
        }
        let status = match waiting_list::free_places(tx, &class).await? {
            Some(0) => BookingStatus::Waiting,
            _ => BookingStatus::Booked,
        };
        let booking = ActiveModel {
            id: NotSet,
            class_id: Set(class_id),
            member_id: Set(self.id),
            status: Set(Coded(status)),
            reminded_for: Set(reminders::fresh_in_mind(&class, tx.now)),
            created_at: Set(tx.now),
        };
        Entity::insert(booking).exec_without_returning(tx).await?;
        Ok(())
    }

    /// Their place goes to the first who waits. A repeat changes nothing.
    pub async fn unbook(&self, tx: &Transaction, class_id: i64, zone: Tz) -> Result<()> {
        let class = lock_open(tx, class_id).await?;
        leave(tx, &class, self.id, zone).await
    }
}

/// Locks the classes still to start in which the member has a booking. A class is locked before a
/// member, so call this before locking one who is about to be suspended or deleted.
pub async fn lock_classes_of(tx: &Transaction, member_id: Uuid) -> Result<Vec<Class>> {
    let ids = classes::Entity::find()
        .filter(classes::Column::StartsAt.gt(tx.now))
        .filter(held_by(member_id))
        .select_only()
        .column(classes::Column::Id);
    let mut ids: Vec<i64> = ids.into_tuple().all(tx).await?;
    // Here, because ordering by id in SQL would make SQLite read every past class.
    ids.sort_unstable();
    let mut locked = Vec::new();
    for id in ids {
        match classes::lock(tx, id).await {
            Err(Error::NotFound(_)) => {}
            found => locked.push(found?),
        }
    }
    Ok(locked)
}

/// Takes the member out of every class that is still to start.
pub async fn leave_all(tx: &Transaction, member_id: Uuid, zone: Tz) -> Result<()> {
    for class in lock_classes_of(tx, member_id).await? {
        leave(tx, &class, member_id, zone).await?;
    }
    Ok(())
}

async fn lock_open(tx: &Transaction, class_id: i64) -> Result<Class> {
    let class = classes::lock(tx, class_id).await?;
    match class.why_booking_closed(tx.now) {
        Some(reason) => Err(Error::conflict(reason)),
        None => Ok(class),
    }
}

async fn leave(tx: &Transaction, class: &Class, member_id: Uuid, zone: Tz) -> Result<()> {
    Entity::delete_many()
        .filter(Column::ClassId.eq(class.id))
        .filter(Column::MemberId.eq(member_id))
        .exec(tx)
        .await?;
    reminders::withdraw(tx, class, &[member_id]).await?;
    notifications::outdate(tx, &[member_id], &class.path()).await?;
    waiting_list::move_up(tx, class, zone).await
}
