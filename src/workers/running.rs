//! Starts and stops the workers beside the web server.

use std::{sync::Arc, time::Duration};

use loco_rs::{Error, Result, app::AppContext, bgworker::Queue};
use tokio::task::JoinHandle;

use crate::{context::ContextExt, db::shared_values, queue::OutboxQueue};

const MINUTE: Duration = Duration::from_secs(60);

pub struct Running {
    queue: Arc<Queue>,
    task: JoinHandle<Result<()>>,
}

/// `None` when they are left to other processes, or when Loco runs them itself, as with
/// `--server-and-worker`.
pub async fn start_unless_running(ctx: &AppContext) -> Result<Option<Running>> {
    tokio::spawn(watch_the_hour(ctx.clone()));
    if !ctx.settings().runs_workers || ctx.shared::<OutboxQueue>().has_workers() {
        return Ok(None);
    }
    start(ctx).await.map(Some)
}

pub async fn start(ctx: &AppContext) -> Result<Running> {
    let queue = ctx
        .queue_provider
        .clone()
        .ok_or(Error::QueueProviderMissing)?;
    super::register(ctx, &queue).await?;
    let runner = queue.clone();
    Ok(Running {
        queue,
        task: tokio::spawn(async move { runner.run(Vec::new()).await }),
    })
}

impl Running {
    pub async fn stop(self) {
        if self.queue.shutdown().is_err() || self.task.await.is_err() {
            tracing::warn!("the workers did not stop cleanly");
        }
    }
}

/// Whichever process asks first in an hour adds that hour's jobs.
pub async fn enqueue_hourly_once(ctx: &AppContext) -> crate::error::Result<()> {
    let tx = ctx.begin().await?;
    if shared_values::claim_hour(&tx, "hourly_jobs").await? {
        super::enqueue_hourly(&tx).await?;
    }
    tx.commit().await
}

async fn watch_the_hour(ctx: AppContext) {
    loop {
        if let Err(cause) = ctx.within_deadline(enqueue_hourly_once(&ctx)).await {
            tracing::error!(%cause, "cannot add the hourly jobs");
        }
        tokio::time::sleep(MINUTE).await;
    }
}
