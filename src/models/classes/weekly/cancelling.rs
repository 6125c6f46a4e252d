//! Cancels a weekly class from a date on, and brings it back.

use chrono_tz::Tz;
use valka_domain::class::{date_label, local_time};

use super::{ActiveModel, Reach, WeeklyClass, check_room_for, lock_up_to_date};
use crate::models::{
    audit::StaffAction,
    classes::{self, Class, telling::Telling},
    prelude::*,
};

/// Its dates stay as cancelled rows, with their bookings, so that it can be undone.
pub async fn cancel(
    tx: &Transaction,
    staff: &Member,
    id: i64,
    (from, reason): (NaiveDate, String),
    zone: Tz,
) -> Result<Reach> {
    let weekly = lock_up_to_date(tx, id, zone).await?;
    match weekly.cancelled_from {
        Some(end) if end == from => return Ok(Reach::default()),
        Some(end) if end < from => {
            return Err(Error::Conflict(format!(
                "Esa clase ya está cancelada desde el {}. Para que siga unos días más, reactivala primero.",
                date_label(end)
            )));
        }
        _ => {}
    }
    let weekly = weekly.set_cancelled_from(tx, Some(from)).await?;
    let (mut telling, mut first_cancelled) = (Telling::by(staff), None);
    for class in weekly.lock_from(tx, from).await? {
        if class.cancelled_at.is_some() {
            continue;
        }
        let dropped = classes::ActiveModel {
            is_dropped: Set(true),
            ..Class::cancellation(Some((tx.now, reason.as_str())))
        };
        let class = class.write(tx, dropped, zone).await?;
        if let Some(notice) = class.cancellation_notice(zone) {
            telling.tell(tx, &class, &notice).await?;
        }
        first_cancelled.get_or_insert(class);
    }
    let detail = format!("{}, desde el {}", weekly.audit_detail(), date_label(from));
    (staff.audit(tx, StaffAction::ClassCancelled, None, &detail)).await?;
    Ok(Reach {
        told: telling.count(),
        kept: Vec::new(),
        first_cancelled,
    })
}

/// A date that was cancelled by itself stays cancelled.
pub async fn restore(tx: &Transaction, staff: &Member, id: i64, zone: Tz) -> Result<Reach> {
    let weekly = lock_up_to_date(tx, id, zone).await?;
    let Some(end) = weekly.cancelled_from else {
        return Ok(Reach::default());
    };
    let from = end.max(local_time(tx.now, &zone).date());
    if let Some(message) = weekly.twin_from(tx, from).await? {
        return Err(Error::Conflict(message));
    }
    check_room_for(tx, 1).await?;
    let weekly = weekly.set_cancelled_from(tx, None).await?;
    let (mut telling, mut kept) = (Telling::by(staff), Vec::new());
    for class in weekly.lock_coming(tx).await? {
        if class.is_dropped {
            let class = class.write(tx, Class::cancellation(None), zone).await?;
            telling.tell(tx, &class, &class.return_notice(zone)).await?;
        } else if class.cancelled_at.is_some() {
            kept.extend(class.planned_on);
        }
    }
    let detail = weekly.write_ahead(tx).await?.audit_detail();
    (staff.audit(tx, StaffAction::ClassRestored, None, &detail)).await?;
    Ok(Reach {
        told: telling.count(),
        kept,
        first_cancelled: None,
    })
}

impl WeeklyClass {
    async fn set_cancelled_from(&self, tx: &Transaction, day: Option<NaiveDate>) -> Result<Self> {
        let changes = ActiveModel {
            id: Set(self.id),
            cancelled_from: Set(day),
            ..Default::default()
        };
        Ok(changes.update(tx).await?)
    }
}
