//! Without Redis, the loop that runs one lane's jobs: at once after a commit, and by polling.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{Semaphore, broadcast::Receiver},
    task::JoinSet,
};

use super::{
    OutboxQueue,
    outbox::{self, Lane, OutboxJob},
};
use crate::{
    context::ContextExt,
    db::transaction::{AddedJob, Writer},
};

/// Finds retries, jobs left by a crash and jobs written by other processes.
const POLL: Duration = Duration::from_millis(500);

impl OutboxQueue {
    /// Returns once the queue is stopped and the jobs under way have ended.
    pub(super) async fn run_lane(&self, lane: Lane) {
        let queue = Arc::new(self.clone());
        let mut jobs_added = self.ctx.shared::<Writer>().jobs_added();
        let mut running = JoinSet::new();
        let (most_taken, at_once) = limits(lane);
        let turns = Arc::new(Semaphore::new(at_once));
        let mut ended = Vec::new();
        while !self.stopping.is_cancelled() {
            jobs_added = jobs_added.resubscribe();
            ended.extend(std::iter::from_fn(|| running.try_join_next()).flatten());
            self.record(std::mem::take(&mut ended)).await;
            for job in self.take(lane, most_taken - running.len()).await {
                if let Some(held) = self.leases.hold(job) {
                    let (queue, turns) = (queue.clone(), turns.clone());
                    running.spawn(async move {
                        let _turn = turns.acquire().await;
                        queue.perform(held).await
                    });
                }
            }
            tokio::select! {
                Some(outcome) = running.join_next() => ended.extend(outcome),
                () = job_in(lane, &mut jobs_added) => {}
                () = tokio::time::sleep(POLL) => {}
                () = self.stopping.cancelled() => {}
            }
        }
        self.record(ended).await;
        while let Some(outcome) = running.join_next().await {
            self.record(outcome.into_iter().collect()).await;
        }
    }

    async fn take(&self, lane: Lane, most: usize) -> Vec<OutboxJob> {
        if most == 0 {
            return Vec::new();
        }
        self.ctx
            .within_deadline(outbox::take_due(&self.ctx, lane, most as u64))
            .await
            .unwrap_or_else(|cause| {
                tracing::error!(%cause, "cannot read the outbox");
                Vec::new()
            })
    }
}

/// How many jobs are taken, and how many of those run at once.
///
/// Default jobs only wait for the database. Those that run share a commit, and a request waits
/// behind no more than them. The rest are at hand, so that none waits for the write that takes it.
fn limits(lane: Lane) -> (usize, usize) {
    match lane {
        Lane::Default => (128, 32),
        _ => (super::workers(lane), super::workers(lane)),
    }
}

/// Also returns when some jobs went unheard.
async fn job_in(lane: Lane, jobs_added: &mut Receiver<AddedJob>) {
    while jobs_added
        .recv()
        .await
        .is_ok_and(|job| job.lane != lane.name())
    {}
}
