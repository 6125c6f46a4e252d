//! Cancels one date, and undoes that. Its bookings stay meanwhile.

use chrono_tz::Tz;

use super::{Class, telling::Telling};
use crate::models::{audit::StaffAction, prelude::*};

/// Gives the class, and how many were told. A repeat changes nothing and tells nobody.
pub async fn cancel(
    tx: &Transaction,
    staff: &Member,
    id: i64,
    reason: &str,
    zone: Tz,
) -> Result<(Class, usize)> {
    let class = super::lock(tx, id).await?;
    if class.cancelled_at.is_some() {
        return Ok((class, 0));
    }
    class.check_not_over(tx.now)?;
    let cancellation = Class::cancellation(Some((tx.now, reason)));
    let class = class.write(tx, cancellation, zone).await?;
    let mut telling = Telling::by(staff);
    if let Some(notice) = class.cancellation_notice(zone) {
        telling.tell(tx, &class, &notice).await?;
    }
    // The reason may speak of someone's health, so the trail goes without it.
    let detail = class.audit_detail(zone);
    (staff.audit(tx, StaffAction::ClassCancelled, None, &detail)).await?;
    Ok((class, telling.count()))
}

pub async fn restore(
    tx: &Transaction,
    staff: &Member,
    id: i64,
    zone: Tz,
) -> Result<(Class, usize)> {
    let class = super::lock(tx, id).await?;
    if class.cancelled_at.is_none() {
        return Ok((class, 0));
    }
    class.check_not_over(tx.now)?;
    let class = class.write(tx, Class::cancellation(None), zone).await?;
    let mut telling = Telling::by(staff);
    telling.tell(tx, &class, &class.return_notice(zone)).await?;
    let detail = class.audit_detail(zone);
    (staff.audit(tx, StaffAction::ClassRestored, None, &detail)).await?;
    Ok((class, telling.count()))
}
