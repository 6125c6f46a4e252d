//! Keeps values in memory for as long as their [version](super::cache_versions) stands.

use std::{hash::Hash, sync::Arc};

use loco_rs::app::{AppContext, SharedStore};
use quick_cache::{Weighter, sync::Cache};

use crate::error::Result;

/// Each such type has a cache of its own.
pub trait Cached: Clone + Send + Sync + 'static {
    type Key: Eq + Hash + Clone + Send + Sync;

    /// Past this total weight, the least used values go.
    const CAPACITY: u64;

    fn weight(&self) -> u64 {
        1
    }
}

/// What has the process's caches at hand.
pub trait Caches: Sync {
    fn shared_store(&self) -> &SharedStore;
}

impl Caches for AppContext {
    fn shared_store(&self) -> &SharedStore {
        &self.shared_store
    }
}

type Store<V> = Cache<<V as Cached>::Key, (i64, V), ByWeight>;

#[derive(Clone)]
struct ByWeight;

impl<V: Cached> Weighter<V::Key, (i64, V)> for ByWeight {
    fn weight(&self, _: &V::Key, (_, value): &(i64, V)) -> u64 {
        value.weight()
    }
}

/// The value that was made under this version, or a new one. With no version, nothing is kept.
pub async fn fetch<V: Cached, Making: Future<Output = Result<V>>>(
    caches: &impl Caches,
    version: impl Into<Option<i64>>,
    key: V::Key,
    make: impl FnOnce() -> Making,
) -> Result<V> {
    let version = version.into();
    let store = store::<V>(caches);
    if let Some((_, value)) = store.get(&key).filter(|(made, _)| Some(*made) == version) {
        return Ok(value);
    }
    // Boxed, so that a hit does not pay for the size of this future.
    let value = Box::pin(make()).await?;
    if let Some(version) = version {
        store.insert(key, (version, value.clone()));
    }
    Ok(value)
}

/// The value that was made last, however old. For where the database cannot be asked.
pub fn last<V: Cached>(ctx: &AppContext, key: &V::Key) -> Option<V> {
    store::<V>(ctx).get(key).map(|(_, value)| value)
}

fn store<V: Cached>(caches: &impl Caches) -> Arc<Store<V>> {
    caches.shared_store().get().unwrap_or_else(|| {
        // A low estimate of the entries keeps it in one shard, so that any value that fits is kept.
        let store = Arc::new(Store::<V>::with_weighter(32, V::CAPACITY, ByWeight));
        caches.shared_store().insert(store.clone());
        store
    })
}
