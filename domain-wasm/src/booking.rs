//! Saying that one goes to a class.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

/// In one class, those who wait included. A cancellation tells them all in one transaction.
pub const MAX_BOOKINGS: u64 = 1000;
/// Those who go are reminded this long before a class.
pub const REMINDER_LEAD: TimeDelta = TimeDelta::hours(2);
/// With less notice than this a reminder helps nobody to arrive, so none is sent.
pub const REMINDER_MIN_LEAD: TimeDelta = TimeDelta::minutes(15);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BookingStatus {
    Booked,
    Waiting,
}

/// `None` without a capacity. A lowered capacity may be under the number who are booked.
pub fn free_places(capacity: Option<i32>, booked: u64) -> Option<u64> {
    capacity.map(|capacity| u64::try_from(capacity).unwrap_or(0).saturating_sub(booked))
}

/// Why nobody may join or leave a class any more, or `None` while they may.
pub fn why_closed(
    starts_at: DateTime<Utc>,
    ends_at: DateTime<Utc>,
    is_cancelled: bool,
    now: DateTime<Utc>,
) -> Option<&'static str> {
    if is_cancelled {
        Some("Esta clase se canceló.")
    } else if ends_at <= now {
        Some("Esta clase ya terminó.")
    } else if starts_at <= now {
        Some("Esta clase ya empezó. Si estás ahí, pedile al entrenador que te anote.")
    } else {
        None
    }
}
