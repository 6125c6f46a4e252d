//! The jobs that this process has taken. One write renews all their leases.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{
    OutboxQueue,
    outbox::{self, OutboxJob},
};
use crate::{context::ContextExt, error::Result};

const RENEW_EVERY: Duration = Duration::from_millis(1500);

/// Each job's id, and how many tries it had when it was taken.
#[derive(Clone, Default)]
pub(super) struct Leases(Arc<Mutex<HashMap<i64, i32>>>);

/// Its lease is renewed until it is dropped.
pub(super) struct HeldJob {
    pub job: OutboxJob,
    leases: Leases,
}

impl Leases {
    /// `None` when it is held already: on a busy machine a lease can lapse while its job runs.
    pub fn hold(&self, job: OutboxJob) -> Option<HeldJob> {
        let is_new = self.held().insert(job.id, job.tries).is_none();
        is_new.then(|| HeldJob {
            job,
            leases: self.clone(),
        })
    }

    fn held(&self) -> MutexGuard<'_, HashMap<i64, i32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for HeldJob {
    fn drop(&mut self) {
        self.leases.held().remove(&self.job.id);
    }
}

impl OutboxQueue {
    pub async fn renew_leases(&self) -> Result<()> {
        let held = Vec::from_iter(self.leases.held().clone());
        if held.is_empty() {
            return Ok(());
        }
        let tx = self.ctx.begin().await?;
        outbox::renew(&tx, held).await?;
        tx.commit().await
    }

    pub(super) async fn renewing_leases<T>(&self, work: impl Future<Output = T>) -> T {
        tokio::select! {
            ended = work => ended,
            () = self.keep_renewing() => unreachable!("leases are renewed for ever"),
        }
    }

    async fn keep_renewing(&self) {
        loop {
            tokio::time::sleep(RENEW_EVERY).await;
            if let Err(cause) = self.ctx.within_deadline(self.renew_leases()).await {
                tracing::warn!(%cause, "leases not renewed");
            }
        }
    }
}
