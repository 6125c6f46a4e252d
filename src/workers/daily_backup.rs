//! Looks each minute whether the daily backup is due. It is no job, since it outlasts their deadline.

use std::{thread, time::Duration};

use loco_rs::app::AppContext;
use tokio::{runtime::Handle, sync::oneshot};

use crate::{context::ContextExt, maintenance::backup::daily};

const CHECK_EVERY: Duration = Duration::from_secs(60);

pub(super) async fn run(ctx: AppContext) {
    while ctx.settings().backups.kept > 0 {
        tokio::time::sleep(CHECK_EVERY).await;
        let (ctx, runtime, (done, ended)) = (ctx.clone(), Handle::current(), oneshot::channel());
        // A backup blocks on files. Unlike `spawn_blocking`, a thread does not hold up a stop.
        thread::spawn(move || done.send(runtime.block_on(daily::run_if_due(&ctx))));
        if let Ok(Err(cause)) = ended.await {
            tracing::error!(%cause, "cannot look after the daily backup");
        }
    }
}
