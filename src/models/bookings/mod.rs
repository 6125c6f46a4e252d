//! A member's place in a class, or on its waiting list. Every change holds the class's lock.

mod answering;
mod reminders;
mod waiting_list;

pub use answering::{CHANGES, leave_all, lock_classes_of};
use chrono_tz::Tz;
pub use reminders::RemindOfClasses;
use valka_domain::booking::{BookingStatus, why_closed};

use super::{
    classes::{self, Class},
    prelude::*,
};

/// Well under what either database can bind in one statement.
const ROWS_AT_ONCE: u64 = 200;

pub type Booking = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "bookings")]
pub struct Model {
    /// Also the order of the waiting list.
    #[sea_orm(primary_key)]
    pub id: i64,
    pub class_id: i64,
    pub member_id: Uuid,
    pub status: Coded<BookingStatus>,
    /// The start of which the member needs no further reminder.
    pub reminded_for: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// In the order in which they asked.
pub fn of_class(class_id: i64) -> Select<Entity> {
    Entity::find()
        .filter(Column::ClassId.eq(class_id))
        .order_by_asc(Column::Id)
}

/// Everyone who is booked or waiting, in the order in which they asked.
pub async fn member_ids(db: &impl ConnectionTrait, class_id: i64) -> Result<Vec<Uuid>> {
    let ids = of_class(class_id).select_only().column(Column::MemberId);
    Ok(ids.into_tuple().all(db).await?)
}

/// For a query of classes: the member is booked or waiting. It never reads their past bookings.
pub fn held_by(member_id: Uuid) -> Expr {
    exists_for_class(Entity::find().filter(Column::MemberId.eq(member_id)))
}

/// As [`held_by`], among the classes that have not ended. It reads only the member's few bookings,
/// however many classes are coming.
pub fn coming_held_by(member_id: Uuid, now: DateTime<Utc>) -> Expr {
    // `+ 0`, or the database would walk every past class in the order of the ids.
    let lowest_id = classes::Entity::find()
        .filter(classes::may_not_have_ended(now))
        .select_only()
        .expr(Expr::cust("MIN(id + 0)"));
    let own = Entity::find()
        .filter(Column::MemberId.eq(member_id))
        .filter(sea_orm::ExprTrait::gte(
            Column::ClassId.into_expr(),
            Expr::from(lowest_id.into_query()),
        ))
        .select_only()
        .column(Column::ClassId);
    classes::Column::Id.in_subquery(own.into_query())
}

fn exists_for_class(bookings: Select<Entity>) -> Expr {
    let of_this_class =
        sea_orm::ExprTrait::eq(Column::ClassId.into_expr(), classes::Column::Id.into_expr());
    let ids = bookings.filter(of_this_class).select_only();
    Expr::exists(ids.column(Column::Id).into_query())
}

/// Call it with the locked class as it now is, after its capacity, time or cancellation changed.
/// `zone` is the club's.
pub async fn class_changed(tx: &Transaction, class: &Class, zone: Tz) -> Result<()> {
    reminders::withdraw_outdated(tx, class).await?;
    waiting_list::move_up(tx, class, zone).await
}

impl Class {
    /// Why nobody may join or leave it any more, or `None` while they may.
    pub fn why_booking_closed(&self, now: DateTime<Utc>) -> Option<&'static str> {
        let is_cancelled = self.cancelled_at.is_some();
        why_closed(self.starts_at, self.ends_at, is_cancelled, now)
    }
}
