//! What makes a reminder needless, read for many members at once.

use std::collections::HashMap;

use valka_domain::{booking::BookingStatus, notification::DAYS_UNANSWERED};

use crate::models::{attendances, bookings, classes, completions, prelude::*, workouts};

/// The last day on which each trained. A reminder is looked at daily, so recent days are enough.
pub(super) async fn last_days(
    db: &impl ConnectionTrait,
    ids: &[Uuid],
    now: DateTime<Utc>,
) -> Result<HashMap<Uuid, NaiveDate>> {
    let ids = || ids.iter().copied();
    let since = now - TimeDelta::days(DAYS_UNANSWERED + 1);
    let mut days: Vec<(Uuid, NaiveDate)> = {
        use completions::Column::{CompletedOn, MemberId};
        completions::Entity::find()
            .filter(MemberId.is_in(ids()))
            .filter(CompletedOn.gte(since.date_naive()))
            .select_only()
            .columns([MemberId, CompletedOn])
            .into_tuple()
            .all(db)
            .await?
    };
    days.extend({
        use workouts::Column::{MemberId, PerformedAt, PerformedOn};
        workouts::Entity::find()
            .filter(MemberId.is_in(ids()))
            .filter(PerformedAt.gte(since))
            // `IS NULL` on each column would lead SQLite to indexes that hold all of history.
            .filter(Expr::cust("COALESCE(completion_id, import_id) IS NULL"))
            .select_only()
            .columns([MemberId, PerformedOn])
            .into_tuple::<(Uuid, NaiveDate)>()
            .all(db)
            .await?
    });
    days.extend({
        use attendances::Column::{AttendedOn, IsPresent, MemberId};
        attendances::Entity::find()
            .filter(MemberId.is_in(ids()))
            .filter(AttendedOn.gte(since.date_naive()))
            .filter(IsPresent.eq(true))
            .select_only()
            .columns([MemberId, AttendedOn])
            .into_tuple::<(Uuid, NaiveDate)>()
            .all(db)
            .await?
    });
    // The last entry of each member is the one that the map keeps.
    days.sort_unstable();
    Ok(days.into_iter().collect())
}

/// When the classes start in which they have a place: those under way, and those of the next day.
pub(super) async fn booked_classes(
    db: &impl ConnectionTrait,
    ids: &[Uuid],
    now: DateTime<Utc>,
) -> Result<Vec<(Uuid, DateTime<Utc>)>> {
    let day = TimeDelta::days(1);
    let near = classes::Entity::find()
        .filter(classes::Column::StartsAt.between(now - day, now + day))
        .filter(classes::Column::CancelledAt.is_null())
        .all(db)
        .await?;
    let starts: HashMap<_, _> = (near.iter())
        .filter(|class| class.ends_at > now)
        .map(|class| (class.id, class.starts_at))
        .collect();
    if starts.is_empty() {
        return Ok(Vec::new());
    }
    let places = bookings::Entity::find()
        .filter(bookings::Column::ClassId.is_in(starts.keys().copied()))
        .filter(bookings::Column::MemberId.is_in(ids.iter().copied()))
        .filter(bookings::Column::Status.eq(Coded(BookingStatus::Booked)));
    let places = places.all(db).await?.into_iter();
    Ok(places
        .map(|place| (place.member_id, starts[&place.class_id]))
        .collect())
}
