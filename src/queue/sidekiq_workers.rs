//! With Redis, the Sidekiq workers that run the outbox's jobs.

use async_trait::async_trait;
use sidekiq::{Processor, ProcessorConfig, QueueConfig, RedisPool, Worker};
use tokio::task::JoinSet;

use super::{
    OutboxQueue, Relay,
    outbox::{self, Lane},
    workers,
};
use crate::context::ContextExt;

/// Its argument is a job's id. An id may arrive twice, and only one worker then gets the job.
pub(super) struct RunJob(OutboxQueue);

#[async_trait]
impl Worker<i64> for RunJob {
    async fn perform(&self, id: i64) -> sidekiq::Result<()> {
        let queue = &self.0;
        match queue
            .ctx
            .within_deadline(outbox::take(&queue.ctx, id))
            .await
        {
            Ok(Some(job)) => {
                if let Some(held) = queue.leases.hold(job) {
                    queue.record(vec![queue.perform(held).await]).await;
                }
            }
            Ok(None) => {}
            Err(cause) => tracing::error!(%cause, "cannot read the outbox"),
        }
        Ok(())
    }
}

impl OutboxQueue {
    /// Returns once the queue is stopped and the jobs under way have ended.
    pub(super) async fn run_sidekiq(&self, relay: &Relay) {
        let sweep = relay.keep_sweeping(&self.ctx);
        tokio::join!(
            self.stopping.run_until_cancelled(sweep),
            self.work_on_each_pool(relay)
        );
    }

    /// Workers may wait for ever on a pool that has been replaced, so each pool gets new ones.
    async fn work_on_each_pool(&self, relay: &Relay) {
        let (mut pools, mut retiring) = (relay.redis.pools(), JoinSet::new());
        while !self.stopping.is_cancelled() {
            let processor = self.processor(pools.borrow_and_update().connections.clone());
            let stop = processor.get_cancellation_token();
            let mut running = Box::pin(processor.run());
            tokio::select! {
                () = &mut running => return,
                _ = self.stopping.run_until_cancelled(pools.changed()) => stop.cancel(),
            }
            // Those that are still there after the longest job are the ones that wait.
            retiring.spawn(tokio::time::timeout(self.time_allowed(Lane::Chat), running));
            while retiring.try_join_next().is_some() {}
        }
        while retiring.join_next().await.is_some() {}
    }

    fn processor(&self, pool: RedisPool) -> Processor {
        let mut config = ProcessorConfig::default().num_workers(0);
        for lane in Lane::ALL {
            let own_workers = QueueConfig::default().num_workers(workers(lane));
            config = config.queue_config(lane.name().to_owned(), own_workers);
        }
        let queues = Lane::ALL.map(|lane| lane.name().to_owned());
        let mut processor = Processor::new(pool, queues.into()).with_config(config);
        processor.register(RunJob(self.clone()));
        processor
    }
}
