//! Runs the outbox's jobs as Loco's queue, in this process or through Sidekiq.
//!
//! Loco's own queues cannot enqueue inside a transaction, poll once a second and never retry.

mod lane;
mod leases;
pub mod outbox;
mod provider;
mod redis_connections;
mod relay;
pub mod schedule;
mod sidekiq_workers;
pub mod slices;

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::{Arc, PoisonError, RwLock},
    time::Duration,
};

use futures_util::FutureExt;
use leases::{HeldJob, Leases};
use loco_rs::{app::AppContext, bgworker::JobHandler};
use outbox::{Lane, OutboxJob};
pub use relay::Relay;
use tokio_util::sync::CancellationToken;

use crate::{
    context::ContextExt,
    deadline,
    error::{Error, Result},
};

#[derive(Clone)]
pub struct OutboxQueue {
    ctx: AppContext,
    /// With `REDIS_URL`.
    pub relay: Option<Relay>,
    handlers: Arc<RwLock<HashMap<String, Arc<JobHandler>>>>,
    leases: Leases,
    stopping: CancellationToken,
}

struct Outcome {
    held: HeldJob,
    result: Result<()>,
}

/// How many of a lane's jobs one process works on at a time.
const fn workers(lane: Lane) -> usize {
    match lane {
        Lane::Default | Lane::Chat => 8,
        Lane::Push => 4,
        Lane::Mail | Lane::NotificationMail => 2,
    }
}

impl OutboxQueue {
    pub fn new(ctx: &AppContext) -> Result<Self> {
        let mut ctx = ctx.clone();
        ctx.queue_provider = None;
        let redis_url = ctx.settings().redis_url.clone();
        Ok(Self {
            relay: redis_url.as_deref().map(Relay::new).transpose()?,
            ctx,
            handlers: Arc::default(),
            leases: Leases::default(),
            stopping: CancellationToken::new(),
        })
    }

    pub fn has_workers(&self) -> bool {
        !self
            .handlers
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .is_empty()
    }

    /// Runs jobs one by one until none is due.
    pub async fn drain(&self) -> Result<()> {
        self.renewing_leases(self.run_all_due()).await
    }

    async fn run_all_due(&self) -> Result<()> {
        loop {
            let mut idle = true;
            for lane in Lane::ALL {
                for job in outbox::take_due(&self.ctx, lane, 1).await? {
                    idle = false;
                    if let Some(held) = self.leases.hold(job) {
                        self.store(vec![self.perform(held).await]).await?;
                    }
                }
            }
            if idle {
                return Ok(());
            }
        }
    }

    async fn perform(&self, held: HeldJob) -> Outcome {
        let limit = self.time_allowed(*held.job.lane);
        let working = deadline::within(limit, "the job", self.call_worker(&held.job));
        let ended = AssertUnwindSafe(working).catch_unwind().await;
        let result = ended.unwrap_or_else(|_| Err(Error::internal("the worker panicked")));
        Outcome { held, result }
    }

    fn time_allowed(&self, lane: Lane) -> Duration {
        let settings = self.ctx.settings();
        match lane {
            Lane::Chat => settings.deadlines.job + settings.chat.timeout,
            _ => settings.deadlines.job,
        }
    }

    async fn record(&self, outcomes: Vec<Outcome>) {
        if !outcomes.is_empty()
            && let Err(cause) = self.ctx.within_deadline(self.store(outcomes)).await
        {
            tracing::error!(%cause, "cannot record how some jobs ended; they will run again");
        }
    }

    /// Deletes the jobs that succeeded, and postpones those that failed.
    async fn store(&self, outcomes: Vec<Outcome>) -> Result<()> {
        let tx = self.ctx.begin().await?;
        let mut done = Vec::new();
        for Outcome { held, result } in &outcomes {
            let job = &held.job;
            match result {
                Ok(()) => done.push(job.id),
                Err(cause) => {
                    tracing::warn!(job = job.name, id = job.id, %cause, "job failed");
                    job.postpone(&tx, &cause.to_string()).await?;
                }
            }
        }
        outbox::finish(&tx, done).await?;
        tx.commit().await
    }

    async fn call_worker(&self, job: &OutboxJob) -> Result<()> {
        let handler = self
            .handlers
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&job.name)
            .cloned();
        let handler = handler.ok_or_else(|| Error::internal("no worker has this job's name"))?;
        Ok(handler(job.id.to_string(), job.arguments.0.clone()).await?)
    }
}
