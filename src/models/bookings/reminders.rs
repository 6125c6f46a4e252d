//! Reminds those who are booked that their class is about to start.
//!
//! Nothing is scheduled ahead. Each run looks at the classes as they then are, so a moved or
//! cancelled one leaves no job behind, and a stop leaves no pile of late reminders.

use chrono_tz::Tz;
use sea_orm::Condition;
use serde::{Deserialize, Serialize};
use valka_domain::{
    booking::{BookingStatus, REMINDER_LEAD, REMINDER_MIN_LEAD},
    notification::NotificationKind,
};

use super::{Column, Entity, ROWS_AT_ONCE, exists_for_class, of_class};
use crate::{
    models::{
        classes::{self, Class},
        club,
        notifications::{self, Notice},
        prelude::*,
    },
    queue::outbox::Job,
};

#[derive(Serialize, Deserialize)]
pub struct RemindOfClasses;

impl Job for RemindOfClasses {
    const NAME: &'static str = "remind_of_classes";
}

impl RemindOfClasses {
    /// A slice in each transaction. With nobody to remind, it does not wait to write.
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let zone = club::current(ctx).await?.zone();
        while let Some(class) = classes_due(ctx.now()).one(&ctx.db).await? {
            let tx = ctx.begin().await?;
            remind_some(&tx, class.id, zone).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}

/// Those about to start, in which someone is still to be reminded.
fn classes_due(now: DateTime<Utc>) -> Select<classes::Entity> {
    let bookings = Entity::find().filter(owed(classes::Column::StartsAt.into_expr()));
    classes::Entity::find()
        .filter(classes::Column::StartsAt.gte(now + REMINDER_MIN_LEAD))
        .filter(classes::Column::StartsAt.lte(now + REMINDER_LEAD))
        .filter(classes::Column::CancelledAt.is_null())
        .filter(exists_for_class(bookings))
}

/// Of bookings: they have a place, and were not reminded of this start.
fn owed(start: Expr) -> Condition {
    let not_reminded =
        Condition::any()
            .add(Column::RemindedFor.is_null())
            .add(sea_orm::ExprTrait::ne(
                Column::RemindedFor.into_expr(),
                start,
            ));
    Condition::all()
        .add(Column::Status.eq(Coded(BookingStatus::Booked)))
        .add(not_reminded)
}

async fn remind_some(tx: &Transaction, class_id: i64, zone: Tz) -> Result<()> {
    // Asked again under the lock: another worker, or a coach, may have come first.
    let class = classes::lock(tx, class_id).await?;
    let still_due = classes_due(tx.now).filter(classes::Column::Id.eq(class_id));
    if still_due.count(tx).await? == 0 {
        return Ok(());
    }
    let some = of_class(class_id)
        .filter(owed(Expr::val(class.starts_at)))
        .limit(ROWS_AT_ONCE)
        .select_only()
        .column(Column::MemberId);
    let member_ids: Vec<Uuid> = some.into_tuple().all(tx).await?;
    if member_ids.is_empty() {
        return Err(Error::internal("a class is due, and has nobody to remind"));
    }
    Entity::update_many()
        .col_expr(Column::RemindedFor, Expr::val(class.starts_at))
        .filter(Column::ClassId.eq(class_id))
        .filter(Column::MemberId.is_in(member_ids.clone()))
        .exec(tx)
        .await?;
    class_soon(&class, zone).send(tx, &member_ids).await
}

fn class_soon(class: &Class, zone: Tz) -> Notice {
    let title = format!("Falta poco para {}", class.title);
    let text = format!("Te esperamos el {}, en {}.", class.when(zone), class.place);
    Notice {
        key: Some(key(class)),
        stale_at: Some(class.starts_at),
        ..Notice::new(NotificationKind::ClassSoon, title, text, class.path())
    }
}

fn key(class: &Class) -> String {
    format!("class-soon:{}", class.id)
}

/// `reminded_for` of a place that is given now: one given at the last moment needs no reminder.
pub(super) fn fresh_in_mind(class: &Class, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
    (class.starts_at - now <= REMINDER_LEAD).then_some(class.starts_at)
}

pub(super) async fn withdraw(tx: &Transaction, class: &Class, member_ids: &[Uuid]) -> Result<()> {
    notifications::withdraw(tx, member_ids, &key(class)).await
}

/// Takes back the reminders of a start that no longer holds, so that the new one gets its own.
pub(super) async fn withdraw_outdated(tx: &Transaction, class: &Class) -> Result<()> {
    let holds = class.cancelled_at.is_none().then_some(class.starts_at);
    let outdated = Condition::all()
        .add(Column::ClassId.eq(class.id))
        .add(Column::RemindedFor.is_not_null())
        .add_option(holds.map(|start| Column::RemindedFor.ne(start)));
    let reminded = Entity::find().filter(outdated.clone()).select_only();
    let member_ids: Vec<Uuid> = (reminded.column(Column::MemberId).into_tuple())
        .all(tx)
        .await?;
    for some in member_ids.chunks(ROWS_AT_ONCE as usize) {
        withdraw(tx, class, some).await?;
    }
    Entity::update_many()
        .col_expr(Column::RemindedFor, Expr::val(None::<DateTime<Utc>>))
        .filter(outdated)
        .exec(tx)
        .await?;
    Ok(())
}
