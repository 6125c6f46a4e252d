//! Starts and stops the workers beside the web server.

use std::sync::Arc;

use loco_rs::{Error, Result, app::AppContext, bgworker::Queue};
use tokio::task::JoinHandle;

use crate::{context::ContextExt, queue::OutboxQueue};

pub struct Running {
    queue: Arc<Queue>,
    task: JoinHandle<Result<()>>,
}

/// `None` when they are left to other processes, or when Loco runs them itself, as with
/// `--server-and-worker`.
pub async fn start_unless_running(ctx: &AppContext) -> Result<Option<Running>> {
    tokio::spawn(super::schedule::run_scheduler(ctx.clone()));
    tokio::spawn(super::daily_backup::run(ctx.clone()));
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
