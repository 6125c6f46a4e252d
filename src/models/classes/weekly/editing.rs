//! Adds a class to the timetable, and changes it from a date on.

use chrono::Timelike;
use chrono_tz::Tz;
use valka_domain::{
    class::{ClassField, WeeklyPlan, date_label, first_from, in_week_of},
    schedule::Weekday,
};

use super::{ActiveModel, Reach, WeeklyClass, check_room_for, lock_up_to_date};
use crate::{
    db::merge::{Edit, Merge},
    models::{
        audit::StaffAction,
        classes::{
            self, Class,
            saving::{check_choices, merged_details, row},
            telling::Telling,
        },
        prelude::*,
    },
};

/// Makes one for each plan, and gives the last.
pub async fn create(
    tx: &Transaction,
    staff: &Member,
    plans: Vec<WeeklyPlan>,
    from: NaiveDate,
    zone: Tz,
) -> Result<WeeklyClass> {
    check_room_for(tx, plans.len()).await?;
    let mut last = None;
    for plan in plans {
        check_choices(tx, &plan.details, None).await?;
        let first = first_from(from, plan.weekday);
        let weekly = ActiveModel {
            time_zone: Set(zone.name().to_owned()),
            since: Set(first),
            next_week: Set(in_week_of(first, Weekday::Mon)),
            created_at: Set(tx.now),
            ..pattern(plan)
        };
        let weekly = weekly.insert(tx).await?;
        refuse_twin(tx, &weekly, from).await?;
        let weekly = weekly.write_ahead(tx).await?;
        (staff.audit(tx, StaffAction::ClassCreated, None, &weekly.audit_detail())).await?;
        last = Some(weekly);
    }
    last.ok_or_else(|| Error::internal("a weekly class needs a weekday"))
}

/// From that day on every date is as the plan says, but for what it has of its own. A date keeps its
/// row, and so its bookings.
pub async fn update(
    tx: &Transaction,
    staff: &Member,
    id: i64,
    (from, edit): (NaiveDate, Edit<WeeklyPlan>),
    zone: Tz,
) -> Result<Reach> {
    let before = lock_up_to_date(tx, id, zone).await?;
    let plan = merged(edit, &before)?;
    check_choices(tx, &plan.details, Some(&before.details())).await?;
    let changes = ActiveModel {
        id: Set(id),
        ..pattern(plan)
    };
    let weekly = changes.update(tx).await?;
    if !weekly.is_like(&before) {
        refuse_twin(tx, &weekly, from).await?;
    }

    let dates = weekly.lock_from(tx, from).await?;
    let (mut telling, mut kept, mut has_changed) =
        (Telling::by(staff), Vec::new(), weekly != before);
    let mut first = None;
    for class in dates {
        let planned_on = weekly.date_for(&class, tx.now);
        let changed = weekly.carry_to(tx, &class, planned_on).await?;
        if let Some(mut notice) = changed.change_notice(&class, zone) {
            notice
                .text
                .push_str(" También cambian las semanas siguientes.");
            telling.tell(tx, &changed, &notice).await?;
        }
        let is_like_the_rest = planned_on.is_some_and(|date| weekly.on(date) == changed.dated());
        if !is_like_the_rest || (changed.cancelled_at.is_some() && !changed.is_dropped) {
            kept.extend(changed.planned_on);
        }
        has_changed |= changed != class;
        first = first.or(planned_on);
    }
    if !has_changed {
        return Ok(Reach::default());
    }
    weekly.note_first_date(tx, &before, first).await?;
    let detail = format!("{}, desde el {}", weekly.audit_detail(), date_label(from));
    (staff.audit(tx, StaffAction::ClassChanged, None, &detail)).await?;
    Ok(Reach {
        told: telling.count(),
        kept,
        first_cancelled: None,
    })
}

fn pattern(
    WeeklyPlan {
        details,
        weekday,
        time,
        ..
    }: WeeklyPlan,
) -> ActiveModel {
    ActiveModel {
        title: Set(details.title),
        weekday: Set(Coded(weekday)),
        start_minute: Set((time.num_seconds_from_midnight() / 60) as i32),
        minutes: Set(details.minutes),
        place: Set(details.place),
        coach_id: Set(details.coach_id),
        capacity: Set(details.capacity),
        session_id: Set(details.session_id),
        ..Default::default()
    }
}

async fn refuse_twin(tx: &Transaction, weekly: &WeeklyClass, from: NaiveDate) -> Result<()> {
    match weekly.twin_from(tx, from).await? {
        Some(message) => Err(Error::invalid("weekdays", message)),
        None => Ok(()),
    }
}

fn merged(edit: Edit<WeeklyPlan>, stored: &WeeklyClass) -> Result<WeeklyPlan> {
    let mut plan = edit.saved;
    if let Some(opened) = edit.opened {
        let merge = Merge {
            overwrite: edit.overwrite,
            subject: "esta clase semanal",
        };
        plan.details = merged_details(&merge, opened.details, plan.details, stored.details())?;
        plan.weekday = merge.field(opened.weekday, plan.weekday, *stored.weekday)?;
        plan.time = merge.field(opened.time, plan.time, stored.time())?;
    }
    Ok(plan)
}

impl WeeklyClass {
    /// Its day in the week of `class`. `None` when that day and hour have already passed.
    fn date_for(&self, class: &Class, now: DateTime<Utc>) -> Option<NaiveDate> {
        let date = in_week_of(class.planned_on?, *self.weekday);
        (self.on(date).starts_at > now).then_some(date)
    }

    async fn carry_to(
        &self,
        tx: &Transaction,
        class: &Class,
        planned_on: Option<NaiveDate>,
    ) -> Result<Class> {
        let stored = class.dated();
        let wanted = match planned_on {
            Some(date) => self.on(date),
            None => self.on(self.since).with(&[ClassField::Start], &stored),
        };
        let wanted = wanted.with(&class.own_fields, &stored);
        let planned_on = planned_on.or(class.planned_on);
        if wanted == stored && planned_on == class.planned_on {
            return Ok(class.clone());
        }
        let changes = classes::ActiveModel {
            planned_on: Set(planned_on),
            ..row(wanted)
        };
        class.write(tx, changes, self.zone()).await
    }

    /// Keeps `since` true, so that a new day, hour or place is not published before its time.
    async fn note_first_date(
        &self,
        tx: &Transaction,
        before: &Self,
        first: Option<NaiveDate>,
    ) -> Result<()> {
        let first = first.unwrap_or_else(|| in_week_of(self.next_week, *self.weekday));
        let has_moved =
            self.place_in_week() != before.place_in_week() || self.place != before.place;
        let noted = ActiveModel {
            id: Set(self.id),
            since: Set(if has_moved {
                first
            } else {
                first.min(self.since)
            }),
            ..Default::default()
        };
        noted.update(tx).await?;
        Ok(())
    }
}
