//! Writes a weekly class's dates ahead, and keeps their hour when the club changes its zone.

use chrono::Days;
use chrono_tz::Tz;
use sea_orm::sea_query::LockType;
use valka_domain::class::{ClassField, in_week_of, instant_at, last_written_day, local_time};

use super::{ActiveModel, Entity, WeeklyClass, not_found};
use crate::models::{
    classes::{self, Class, saving::row},
    prelude::*,
};

/// Makes other transactions about it wait, and gives it with all its dates written in `zone`.
pub async fn lock_up_to_date(tx: &Transaction, id: i64, zone: Tz) -> Result<WeeklyClass> {
    let weekly = Entity::find_by_id(id).lock(LockType::NoKeyUpdate);
    let mut weekly = weekly.one(tx).await?.ok_or_else(not_found)?;
    if weekly.zone() != zone {
        weekly = weekly.move_to_zone(tx, zone).await?;
    }
    weekly.write_ahead(tx).await
}

impl WeeklyClass {
    pub(in crate::models::classes) fn needs_upkeep(&self, now: DateTime<Utc>, zone: Tz) -> bool {
        self.zone() != zone || self.lacks_dates(now)
    }

    fn lacks_dates(&self, now: DateTime<Utc>) -> bool {
        let today = local_time(now, &self.zone()).date();
        self.cancelled_from.is_none() && self.next_week <= last_written_day(today)
    }

    /// A date that passed while the server was stopped, or the class cancelled, is never written.
    pub(super) async fn write_ahead(mut self, tx: &Transaction) -> Result<Self> {
        if !self.lacks_dates(tx.now) {
            return Ok(self);
        }
        let mut rows = Vec::new();
        while self.lacks_dates(tx.now) {
            let date = in_week_of(self.next_week, *self.weekday);
            let class = self.on(date);
            if class.starts_at > tx.now {
                rows.push(classes::ActiveModel {
                    weekly_id: Set(Some(self.id)),
                    planned_on: Set(Some(date)),
                    created_at: Set(tx.now),
                    ..row(class)
                });
            }
            self.next_week = self.next_week + Days::new(7);
        }
        (classes::Entity::insert_many(rows).exec_without_returning(tx)).await?;
        let written = ActiveModel {
            id: Set(self.id),
            next_week: Set(self.next_week),
            ..Default::default()
        };
        Ok(written.update(tx).await?)
    }

    /// Locks and gives its dates that have not begun, in order.
    pub(super) async fn lock_coming(&self, tx: &Transaction) -> Result<Vec<Class>> {
        let dates = classes::Entity::find()
            .filter(classes::Column::WeeklyId.eq(self.id))
            .filter(classes::Column::StartsAt.gt(tx.now))
            .order_by_asc(classes::Column::Id)
            .lock(LockType::NoKeyUpdate);
        Ok(dates.all(tx).await?)
    }

    /// Those of them from that day on. One that was moved counts by either of its days.
    pub(super) async fn lock_from(&self, tx: &Transaction, from: NaiveDate) -> Result<Vec<Class>> {
        let day = |class: &Class| local_time(class.starts_at, &self.zone()).date();
        let mut dates = self.lock_coming(tx).await?;
        dates.retain(|class| class.planned_on >= Some(from) || day(class) >= from);
        Ok(dates)
    }

    /// Nobody is told, because the club's clocks show the same hour as before.
    async fn move_to_zone(self, tx: &Transaction, zone: Tz) -> Result<Self> {
        for class in self.lock_coming(tx).await? {
            let local = match class.planned_on {
                Some(date) if self.gives_start_to(&class, date) => date.and_time(self.time()),
                _ => local_time(class.starts_at, &self.zone()),
            };
            let mut moved = class.dated();
            moved.starts_at = instant_at(local, &zone);
            class.write(tx, row(moved), zone).await?;
        }
        let moved = ActiveModel {
            id: Set(self.id),
            time_zone: Set(zone.name().to_owned()),
            ..Default::default()
        };
        Ok(moved.update(tx).await?)
    }

    /// Then an hour that the old zone skipped that day is not carried into the new one.
    fn gives_start_to(&self, class: &Class, date: NaiveDate) -> bool {
        !class.own_fields.contains(&ClassField::Start) && self.on(date).starts_at == class.starts_at
    }
}
