//! What writing a single class and a weekly one have in common.

use chrono_tz::Tz;
use valka_domain::{
    ability::Ability,
    class::{ClassDetails, DatedClass},
};

use super::{ActiveModel, Class};
use crate::{
    db::merge::Merge,
    models::{bookings, members, notifications, prelude::*, program_sessions, programs},
};

/// Those who may be given a class.
pub fn coaches() -> Select<members::Entity> {
    members::confirmed()
        .filter(members::Column::Role.is_in(Ability::RunClasses.roles().map(Coded)))
        .filter(members::Column::SuspendedAt.is_null())
}

/// The sessions that a class may train. One athlete's version of a program is theirs alone.
pub fn trainable_sessions() -> Select<program_sessions::Entity> {
    let programs = (programs::assignable().select_only()).column(programs::Column::Id);
    program_sessions::Entity::find()
        .filter(program_sessions::Column::ProgramId.in_subquery(programs.into_query()))
        .filter(Expr::cust(program_sessions::HAS_EXERCISES))
}

/// Checks the coach and the session, unless they are those that were `stored`.
pub(super) async fn check_choices(
    tx: &Transaction,
    details: &ClassDetails,
    stored: Option<&ClassDetails>,
) -> Result<()> {
    let (coach_id, session_id) = stored.map_or((None, None), |it| (it.coach_id, it.session_id));
    if let Some(id) = details.coach_id.filter(|id| Some(*id) != coach_id) {
        let coach = coaches().filter(members::Column::Id.eq(id));
        if coach.count(tx).await? == 0 {
            let message = "Esa persona no está en el equipo. Elegí a otra.";
            return Err(Error::invalid("coach_id", message));
        }
    }
    if let Some(id) = details.session_id.filter(|id| Some(*id) != session_id) {
        let session = trainable_sessions().filter(program_sessions::Column::Id.eq(id));
        if session.count(tx).await? == 0 {
            let message =
                "Esa sesión ya no existe, está vacía o no es de un programa del club. Elegí otra.";
            return Err(Error::invalid("session_id", message));
        }
    }
    Ok(())
}

pub(super) fn merged_details(
    merge: &Merge,
    opened: ClassDetails,
    saved: ClassDetails,
    stored: ClassDetails,
) -> Result<ClassDetails> {
    Ok(ClassDetails {
        title: merge.field(opened.title, saved.title, stored.title)?,
        minutes: merge.field(opened.minutes, saved.minutes, stored.minutes)?,
        place: merge.field(opened.place, saved.place, stored.place)?,
        coach_id: merge.field(opened.coach_id, saved.coach_id, stored.coach_id)?,
        capacity: merge.field(opened.capacity, saved.capacity, stored.capacity)?,
        session_id: merge.field(opened.session_id, saved.session_id, stored.session_id)?,
    })
}

pub(super) fn row(
    DatedClass {
        details, starts_at, ..
    }: DatedClass,
) -> ActiveModel {
    ActiveModel {
        title: Set(details.title),
        starts_at: Set(starts_at),
        minutes: Set(details.minutes),
        ends_at: Set(starts_at + TimeDelta::minutes(details.minutes.into())),
        place: Set(details.place),
        coach_id: Set(details.coach_id),
        capacity: Set(details.capacity),
        session_id: Set(details.session_id),
        ..Default::default()
    }
}

impl Class {
    /// Writes the columns that are set, and lets the waiting list and the reminders follow.
    pub(super) async fn write(
        &self,
        tx: &Transaction,
        mut changes: ActiveModel,
        zone: Tz,
    ) -> Result<Self> {
        changes.id = Set(self.id);
        let class = changes.update(tx).await?;
        if class.cancelled_at != self.cancelled_at {
            let member_ids = bookings::member_ids(tx, class.id).await?;
            notifications::outdate(tx, &member_ids, &class.path()).await?;
        }
        let terms = |it: &Self| (it.starts_at, it.capacity, it.cancelled_at);
        if terms(&class) != terms(self) {
            bookings::class_changed(tx, &class, zone).await?;
        }
        Ok(class)
    }

    /// The columns of a cancellation, or of its undoing.
    pub(super) fn cancellation(given: Option<(DateTime<Utc>, &str)>) -> ActiveModel {
        let (at, reason) = given.unzip();
        ActiveModel {
            cancelled_at: Set(at),
            cancellation_reason: Set(reason.map(str::to_owned)),
            is_dropped: Set(false),
            ..Default::default()
        }
    }
}
