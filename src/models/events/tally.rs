//! Counts events in memory, so that no page waits for a write, and saves them in batches.

use std::{
    collections::{BTreeMap, HashMap},
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{SiteEvent, add, today};
use crate::models::prelude::*;

/// How many events one address may report between two saves.
const MAX_REPORTS: u32 = 30;

type Counts = BTreeMap<(NaiveDate, SiteEvent), i64>;

#[derive(Default)]
pub struct Tally(Mutex<UnsavedCounts>);

#[derive(Default)]
struct UnsavedCounts {
    counts: Counts,
    reports: HashMap<IpAddr, u32>,
}

impl Tally {
    fn unsaved(&self) -> MutexGuard<'_, UnsavedCounts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, counts: impl IntoIterator<Item = ((NaiveDate, SiteEvent), i64)>) {
        let mut unsaved = self.unsaved();
        for (key, count) in counts {
            *unsaved.counts.entry(key).or_default() += count;
        }
    }
}

pub fn count(ctx: &AppContext, event: SiteEvent) {
    ctx.shared::<Tally>().add([((today(ctx), event), 1)]);
}

/// For an event that only the browser sees, and that anyone could therefore repeat.
pub fn count_reported(ctx: &AppContext, event: SiteEvent, from: IpAddr) -> Result<()> {
    {
        let tally = ctx.shared::<Tally>();
        let mut unsaved = tally.unsaved();
        let reports = unsaved.reports.entry(from).or_default();
        if *reports >= MAX_REPORTS {
            return Err(Error::RateLimited {
                retry_after_seconds: 60,
            });
        }
        *reports += 1;
    }
    count(ctx, event);
    Ok(())
}

pub async fn keep_saving(ctx: AppContext, every: Duration) {
    loop {
        tokio::time::sleep(every).await;
        if let Err(error) = save(&ctx).await {
            tracing::warn!(%error, "event counts will be saved later");
        }
    }
}

pub async fn save(ctx: &AppContext) -> Result<()> {
    let tally = ctx.shared::<Tally>();
    let counts = std::mem::take(&mut *tally.unsaved()).counts;
    if counts.is_empty() {
        return Ok(());
    }
    let written = ctx.within_deadline(write(ctx, &counts)).await;
    written.inspect_err(|_| tally.add(counts))
}

async fn write(ctx: &AppContext, counts: &Counts) -> Result<()> {
    let tx = ctx.begin().await?;
    for (&(day, event), &count) in counts {
        add(&tx, day, event, count).await?;
    }
    tx.commit().await
}
