//! What VALKA adds to Loco's `AppContext`: its settings, a clock and write transactions.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use loco_rs::app::AppContext;

use crate::{
    clock::Clock,
    db::cache_versions::{self, CacheVersions},
    db::transaction::{Transaction, Writer},
    deadline,
    error::Result,
    settings::Settings,
};

pub trait ContextExt {
    /// The app's one value of this type.
    ///
    /// # Panics
    /// When nothing [shared](Self::share) one at boot.
    fn shared<T: Send + Sync + 'static>(&self) -> Arc<T>;

    fn share<T: Send + Sync + 'static>(&self, value: T);

    /// Every write goes through one of these. Never begin a second while holding the first.
    fn begin(&self) -> impl Future<Output = Result<Transaction>> + Send;

    /// With no member's. Call it before beginning a transaction.
    fn cache_versions(&self) -> impl Future<Output = Result<CacheVersions>> + Send;

    /// Gives up on the database. One dead connection would stop a background loop for good.
    fn within_deadline<T>(
        &self,
        work: impl Future<Output = Result<T>> + Send,
    ) -> impl Future<Output = Result<T>> + Send {
        deadline::within(self.settings().deadlines.service, "the database", work)
    }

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

    async fn cache_versions(&self) -> Result<CacheVersions> {
        self.shared::<cache_versions::Reader>()
            .read(&self.db, None)
            .await
    }

    async fn begin(&self) -> Result<Transaction> {
        let (writer, clock) = (self.shared::<Writer>(), self.shared::<Clock>());
        writer.begin(&clock, self.shared_store.clone()).await
    }
}
