//! What VALKA adds to Loco's `AppContext`: its settings, a clock and write transactions.

use std::sync::{Arc, PoisonError, RwLock};

use chrono::{DateTime, SubsecRound, Utc};
use loco_rs::app::AppContext;

use crate::{
    error::Result,
    models::transaction::{Transaction, Writer},
    settings::Settings,
};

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

pub trait ContextExt {
    /// The app's one value of this type.
    ///
    /// # Panics
    /// When nothing [shared](Self::share) one at boot.
    fn shared<T: Send + Sync + 'static>(&self) -> Arc<T>;

    fn share<T: Send + Sync + 'static>(&self, value: T);

    /// Every write goes through one of these. Never begin a second while holding the first.
    fn begin(&self) -> impl Future<Output = Result<Transaction>> + Send;

    fn settings(&self) -> Arc<Settings> {
        self.shared()
    }

    fn now(&self) -> DateTime<Utc> {
        self.shared::<Clock>().now()
    }
}

impl ContextExt for AppContext {
    fn shared<T: Send + Sync + 'static>(&self) -> Arc<T> {
        let shared = self.shared_store.get();
        shared.unwrap_or_else(|| panic!("{} was not shared at boot", std::any::type_name::<T>()))
    }

    fn share<T: Send + Sync + 'static>(&self, value: T) {
        self.shared_store.insert(Arc::new(value));
    }

    async fn begin(&self) -> Result<Transaction> {
        self.shared::<Writer>()
            .begin(&self.db, &self.shared::<Clock>())
            .await
    }
}
