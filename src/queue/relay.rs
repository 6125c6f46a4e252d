//! Tells Sidekiq which jobs are due. Redis carries only their ids, so losing it loses nothing.

use std::time::Duration;

use sidekiq::Worker;
use tokio::sync::broadcast::error::RecvError;

use super::{
    outbox::{self, Lane},
    redis_connections::{Connections, NAMESPACE},
    sidekiq_workers::RunJob,
};
use crate::{
    context::ContextExt,
    db::{
        prelude::*,
        transaction::{AddedJob, Writer},
    },
};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
const MAX_RESENT: u64 = 500;
/// Jobs that wait behind a backlog are not lost, so only the very oldest are sent again.
const MAX_RESENT_BEHIND_A_BACKLOG: u64 = 10;

#[derive(Clone)]
pub struct Relay {
    pub(super) redis: Connections,
}

impl Relay {
    pub(super) fn new(url: &str) -> Result<Self> {
        let redis = Connections::new(url)?;
        Ok(Self { redis })
    }

    pub async fn ping(&self) -> Result<()> {
        self.redis.ping().await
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
            0 => MAX_RESENT,
            _ => MAX_RESENT_BEHIND_A_BACKLOG,
        };
        for job in ctx
            .within_deadline(outbox::overdue(ctx, lane, most))
            .await?
        {
            self.send(job).await?;
        }
        Ok(())
    }

    async fn backlog(&self, lane: Lane) -> Result<u64> {
        let pool = self.redis.pool();
        let mut connection = self.redis.ask(pool.get()).await?;
        let length = redis::Cmd::llen(format!("{NAMESPACE}:queue:{}", lane.name()));
        let length = length.query_async(connection.unnamespaced_borrow_mut());
        self.redis.ask(length).await
    }

    async fn send(&self, job: AddedJob) -> Result<()> {
        // The outbox does the retrying.
        let options = RunJob::opts().queue(job.lane).retry(false);
        let pool = self.redis.pool();
        self.redis.ask(options.perform_async(&pool, job.id)).await
    }
}
