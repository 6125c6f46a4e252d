//! A member's place in a class, or on its waiting list.

use valka_domain::booking::BookingStatus;

use super::prelude::*;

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
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// Everyone who is booked or waiting, in the order in which they asked.
pub async fn member_ids(db: &impl ConnectionTrait, class_id: i64) -> Result<Vec<Uuid>> {
    let bookings = Entity::find().filter(Column::ClassId.eq(class_id));
    let ids = bookings.select_only().column(Column::MemberId);
    Ok(ids.order_by_asc(Column::Id).into_tuple().all(db).await?)
}
