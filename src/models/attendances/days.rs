//! A class attended is a day trained.

use std::collections::HashSet;

use super::{Column, Entity};
use crate::models::{completions, prelude::*, workouts};

/// The classes at which these members were present.
pub fn of_members(member_ids: impl IntoIterator<Item = Uuid>) -> Select<Entity> {
    Entity::find()
        .filter(Column::MemberId.is_in(member_ids))
        .filter(Column::IsPresent.eq(true))
}

/// Those of them who completed a session, logged a workout or attended a class on their `day`.
pub async fn trained_on(
    db: &impl ConnectionTrait,
    member_ids: &[Uuid],
    day: NaiveDate,
) -> Result<HashSet<Uuid>> {
    let ids = || member_ids.iter().copied();
    let attended = of_members(ids())
        .filter(Column::AttendedOn.eq(day))
        .select_only()
        .column(Column::MemberId);
    let completed = completions::Entity::find()
        .filter(completions::Column::MemberId.is_in(ids()))
        .filter(completions::Column::CompletedOn.eq(day))
        .select_only()
        .column(completions::Column::MemberId);
    // The index has instants, and a day begins earlier in some zones than in UTC.
    let earliest = day.and_time(chrono::NaiveTime::MIN).and_utc() - TimeDelta::days(1);
    let logged = workouts::Entity::find()
        .filter(workouts::Column::MemberId.is_in(ids()))
        .filter(workouts::Column::PerformedAt.gte(earliest))
        .filter(workouts::Column::PerformedOn.eq(day))
        .select_only()
        .column(workouts::Column::MemberId);
    let mut trained = HashSet::from_iter(attended.into_tuple::<Uuid>().all(db).await?);
    trained.extend(completed.into_tuple::<Uuid>().all(db).await?);
    trained.extend(logged.into_tuple::<Uuid>().all(db).await?);
    Ok(trained)
}

impl Member {
    pub async fn has_trained_on(&self, db: &impl ConnectionTrait, day: NaiveDate) -> Result<bool> {
        Ok(!trained_on(db, &[self.id], day).await?.is_empty())
    }
}
