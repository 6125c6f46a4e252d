//! Gives each free place to whoever has waited longest, in the transaction that freed it.

use chrono_tz::Tz;
use valka_domain::{
    booking::{self, BookingStatus},
    notification::NotificationKind,
};

use super::{Column, Entity, ROWS_AT_ONCE, of_class, reminders};
use crate::models::{classes::Class, notifications::Notice, prelude::*};

/// `None` for a class with no capacity.
pub(super) async fn free_places(tx: &Transaction, class: &Class) -> Result<Option<u64>> {
    let booked = of_class(class.id).filter(Column::Status.eq(Coded(BookingStatus::Booked)));
    Ok(booking::free_places(
        class.capacity,
        booked.count(tx).await?,
    ))
}

pub(super) async fn move_up(tx: &Transaction, class: &Class, zone: Tz) -> Result<()> {
    if class.why_booking_closed(tx.now).is_some() {
        return Ok(());
    }
    loop {
        let free = free_places(tx, class).await?.unwrap_or(ROWS_AT_ONCE);
        let first = of_class(class.id)
            .filter(Column::Status.eq(Coded(BookingStatus::Waiting)))
            .limit(free.min(ROWS_AT_ONCE))
            .select_only()
            .column(Column::MemberId);
        let member_ids: Vec<Uuid> = first.into_tuple().all(tx).await?;
        if member_ids.is_empty() {
            return Ok(());
        }
        let reminded_for = reminders::fresh_in_mind(class, tx.now);
        Entity::update_many()
            .col_expr(Column::Status, Expr::val(Coded(BookingStatus::Booked)))
            .col_expr(Column::RemindedFor, Expr::val(reminded_for))
            .filter(Column::ClassId.eq(class.id))
            .filter(Column::MemberId.is_in(member_ids.clone()))
            .exec(tx)
            .await?;
        freed_place(class, zone).send(tx, &member_ids).await?;
    }
}

fn freed_place(class: &Class, zone: Tz) -> Notice {
    let title = format!("Ya tenés lugar en {}", class.title);
    let text = format!(
        "Se liberó un lugar y es tuyo: {}, en {}. Si no podés ir, avisá así le queda a otra persona.",
        class.when(zone),
        class.place
    );
    Notice {
        stale_at: Some(class.starts_at),
        happens_at: Some(class.starts_at),
        ..Notice::new(NotificationKind::FreedPlace, title, text, class.path())
    }
}
