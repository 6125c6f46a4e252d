//! With Redis, the Sidekiq workers that run the outbox's jobs.

use async_trait::async_trait;
use sidekiq::{Processor, ProcessorConfig, QueueConfig, Worker};

use super::{OutboxQueue, Relay, workers};
use crate::models::outbox::{self, Lane};

/// Its argument is a job's id. An id may arrive twice, and only one worker then gets the job.
pub(super) struct RunJob(OutboxQueue);

#[async_trait]
impl Worker<i64> for RunJob {
    async fn perform(&self, id: i64) -> sidekiq::Result<()> {
        let queue = &self.0;
        match outbox::take(&queue.ctx, id).await {
            Ok(Some(job)) => queue.record(vec![queue.perform(job).await]).await,
            Ok(None) => {}
            Err(cause) => tracing::error!(%cause, "cannot read the outbox"),
        }
        Ok(())
    }
}

impl OutboxQueue {
    /// Returns once the queue is stopped and the jobs under way have ended.
    pub(super) async fn run_sidekiq(&self, relay: &Relay) {
        let mut config = ProcessorConfig::default().num_workers(0);
        for lane in Lane::ALL {
            let own_workers = QueueConfig::default().num_workers(workers(lane));
            config = config.queue_config(lane.name().to_owned(), own_workers);
        }
        let queues = Lane::ALL.map(|lane| lane.name().to_owned());
        let mut processor = Processor::new(relay.redis.clone(), queues.into()).with_config(config);
        processor.register(RunJob(self.clone()));

        let stop_processor = processor.get_cancellation_token();
        let sweeping = async {
            let sweep = relay.keep_sweeping(&self.ctx);
            self.stopping.run_until_cancelled(sweep).await;
            stop_processor.cancel();
        };
        tokio::join!(processor.run(), sweeping);
    }
}
