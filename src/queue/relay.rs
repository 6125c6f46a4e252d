//! Tells Sidekiq which jobs are due. Redis carries only their ids, so losing it loses nothing.

use std::time::Duration;

use sidekiq::{RedisConnectionManager, RedisPool, Worker};
use tokio::sync::broadcast::error::RecvError;

use super::sidekiq_workers::RunJob;
use crate::models::{
    outbox::{self, Lane, Ticket},
    prelude::*,
    transaction::Writer,
};

const NAMESPACE: &str = "valka";
/// Each Sidekiq worker holds a connection while it waits for a job.
const CONNECTIONS: u32 = 32;
const PATIENCE: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(1);
const MOST_RESENT: u64 = 500;
/// Jobs that wait behind a backlog are not lost, so only the very oldest are sent again.
const MOST_RESENT_BEHIND_A_BACKLOG: u64 = 10;

#[derive(Clone)]
pub struct Relay {
    pub(super) redis: RedisPool,
}

impl Relay {
    pub(super) fn new(url: &str) -> Result<Self> {
        let manager = RedisConnectionManager::new(url).map_err(Error::internal)?;
        let redis = RedisPool::builder()
            .max_size(CONNECTIONS)
            .connection_timeout(PATIENCE)
            .retry_connection(false)
            .connection_customizer(sidekiq::with_custom_namespace(NAMESPACE.to_owned()))
            .build_unchecked(manager);
        Ok(Self { redis })
    }

    pub async fn ping(&self) -> Result<()> {
        // Not from the pool, which would report a time-out in place of the cause.
        let mut connection = patiently(self.redis.dedicated_connection()).await?;
        let ping = redis::cmd("PING");
        patiently(ping.exec_async(connection.unnamespaced_borrow_mut())).await
    }

    /// Hands over each job that this process commits from now on.
    pub fn forward(self, ctx: &AppContext) {
        let mut jobs_added = ctx.shared::<Writer>().jobs_added();
        tokio::spawn(async move {
            loop {
                match jobs_added.recv().await {
                    Ok(job) if self.send(job).await.is_ok() => {}
                    // The sweep sends what is skipped here, and reports when Redis is away.
                    Ok(_) | Err(RecvError::Lagged(_)) => jobs_added = jobs_added.resubscribe(),
                    Err(RecvError::Closed) => return,
                }
            }
        });
    }

    /// Sends what is due and has not been taken: retries, and whatever Redis or a process lost.
    pub(super) async fn keep_sweeping(&self, ctx: &AppContext) {
        loop {
            for lane in Lane::ALL {
                if let Err(cause) = self.sweep(ctx, lane).await {
                    tracing::warn!(%cause, "jobs wait in the outbox");
                    break;
                }
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn sweep(&self, ctx: &AppContext, lane: Lane) -> Result<()> {
        let most = match self.backlog(lane).await? {
            0 => MOST_RESENT,
            _ => MOST_RESENT_BEHIND_A_BACKLOG,
        };
        for job in outbox::overdue(ctx, lane, most).await? {
            self.send(job).await?;
        }
        Ok(())
    }

    async fn backlog(&self, lane: Lane) -> Result<u64> {
        let mut connection = patiently(self.redis.get()).await?;
        let length = redis::Cmd::llen(format!("{NAMESPACE}:queue:{}", lane.name()));
        patiently(length.query_async(connection.unnamespaced_borrow_mut())).await
    }

    async fn send(&self, job: Ticket) -> Result<()> {
        // The outbox does the retrying.
        let options = RunJob::opts().queue(job.lane.name()).retry(false);
        patiently(options.perform_async(&self.redis, job.id)).await
    }
}

/// Sidekiq's connections have no time-out of their own.
async fn patiently<T, E: std::fmt::Display>(
    request: impl Future<Output = Result<T, E>>,
) -> Result<T> {
    match tokio::time::timeout(PATIENCE, request).await {
        Ok(answer) => answer.map_err(|cause| Error::internal(format!("Redis: {cause}"))),
        Err(_) => Err(Error::internal("Redis does not answer")),
    }
}
