//! Paces a job whose work is many short transactions, so that others write between them.
//!
//! Each call of `slice` is one transaction, and says whether there may be more to do.

use std::time::{Duration, Instant};

use super::outbox::Job;
use crate::{context::ContextExt, db::prelude::*};

/// After a slice, others have the database for this many times as long as it took. That includes
/// its wait for the writer, so a busy server gets longer rests.
const REST_FACTOR: u32 = 3;
const LONGEST_REST: Duration = Duration::from_millis(250);
/// Then another job goes on, so that none nears its deadline or delays a shutdown.
const JOB_LENGTH: Duration = Duration::from_millis(500);

/// Says whether it left some of the work, for which it has enqueued `job` again.
pub async fn run<Slice: Future<Output = Result<bool>>>(
    ctx: &AppContext,
    job: &impl Job,
    slice: impl Fn() -> Slice,
) -> Result<bool> {
    let started = Instant::now();
    while started.elapsed() < JOB_LENGTH {
        let slice_started = Instant::now();
        if !slice().await? {
            return Ok(false);
        }
        tokio::time::sleep((slice_started.elapsed() * REST_FACTOR).min(LONGEST_REST)).await;
    }
    let tx = ctx.begin().await?;
    tx.enqueue(job).await?;
    tx.commit().await?;
    Ok(true)
}
