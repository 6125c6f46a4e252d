//! What follows the migrations at each start: the part of an upgrade that needs the domain's rules.

use valka_domain::exercise::TrainingRow;

use super::starter;
use crate::models::{
    exercises::RelinkHistories,
    imports, ladders,
    notifications::reminders,
    prelude::*,
    program_sessions,
    starter_loads::{self, claim},
};

const SESSIONS_AT_ONCE: u64 = 200;
const BAND_LOADS: &str = "band loads of imports";

/// Loads the catalogue, and links to it all that was stored with only a name. With nothing to do,
/// it takes a few queries.
pub async fn finish(ctx: &AppContext) -> Result<()> {
    let tx = ctx.begin().await?;
    starter::exercises::load(&tx).await?;
    if claim(&tx, "names of sessions and ladders").await? {
        add_written_names(&tx).await?;
    }
    if claim(&tx, "training reminders").await? {
        reminders::add_for_enrolled(&tx).await?;
    }
    tx.commit().await?;
    RelinkHistories::link_released(ctx).await?;
    correct_imports(ctx).await
}

/// Once, so that a load that a member corrects afterwards stays. It is claimed last, so that the next
/// start finishes one that was cut short.
async fn correct_imports(ctx: &AppContext) -> Result<()> {
    let done = starter_loads::Entity::find_by_id(BAND_LOADS);
    if done.one(&ctx.db).await?.is_some() {
        return Ok(());
    }
    imports::correct_band_loads(ctx).await?;
    let tx = ctx.begin().await?;
    claim(&tx, BAND_LOADS).await?;
    tx.commit().await
}

async fn add_written_names(tx: &Transaction) -> Result<()> {
    let sessions = program_sessions::Entity::find()
        .select_only()
        .column(program_sessions::Column::Exercises)
        .order_by_asc(program_sessions::Column::Id)
        .into_tuple::<Document<Vec<TrainingRow>>>();
    let mut pages = sessions.paginate(tx, SESSIONS_AT_ONCE);
    while let Some(page) = pages.fetch_and_next().await? {
        program_sessions::add_exercises(tx, page.iter().map(|rows| rows.as_slice()).collect())
            .await?;
    }
    for stored in ladders::all(tx).await? {
        ladders::steps::add_exercises(tx, &stored.ladder.steps).await?;
    }
    Ok(())
}
