//! The coming classes that the assistant is told of.

use chrono_tz::Tz;
use valka_domain::class::READY_REASONS;

use crate::{
    assistant::classes::{ComingClass, Timetable},
    models::{classes, prelude::*},
};

/// More than the fullest timetable writes ahead.
const MAX_CLASSES: u64 = 700;

pub(super) async fn coming(
    db: &impl ConnectionTrait,
    zone: Tz,
    now: DateTime<Utc>,
) -> Result<Timetable> {
    let rows = classes::coming(now).limit(MAX_CLASSES).all(db).await?;
    let has_weekly_classes = rows.iter().any(|class| class.weekly_id.is_some());
    let classes = rows.into_iter().map(|class| ComingClass {
        starts_at: class.starts_at,
        ends_at: class.ends_at,
        is_cancelled: class.cancelled_at.is_some(),
        reason: (READY_REASONS.into_iter())
            .find(|ready| class.cancellation_reason.as_deref() == Some(*ready)),
        path: class.path(),
        title: class.title,
        place: class.place,
    });
    Ok(Timetable {
        zone,
        has_weekly_classes,
        classes: classes.collect(),
    })
}
