//! The one source of the time.

use std::sync::{PoisonError, RwLock};

use chrono::{DateTime, SubsecRound, Utc};

/// The system's time, unless a test has set another.
#[derive(Default)]
pub struct Clock(RwLock<Option<DateTime<Utc>>>);

impl Clock {
    pub fn set(&self, time: DateTime<Utc>) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = Some(time);
    }

    /// To the microsecond, which is what PostgreSQL keeps.
    pub fn now(&self) -> DateTime<Utc> {
        let set = *self.0.read().unwrap_or_else(PoisonError::into_inner);
        set.unwrap_or_else(Utc::now).trunc_subsecs(6)
    }
}
