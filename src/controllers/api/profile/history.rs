//! The member's full history, and the later pages of its two lists.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    controllers::prelude::*,
    dtos::profiles::history::{FullHistory, HistoryPage, LedgerEntry, LogbookEntry},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/history", show)
        .get("/api/history/logbook", list_logbook)
        .get("/api/history/ledger", list_ledger)
}

#[derive(Deserialize, JsonSchema)]
struct Paging {
    #[serde(default)]
    offset: u32,
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<FullHistory>> {
    Ok(Json(member.history_overview(&ctx).await?.into()))
}

async fn list_logbook(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(paging): Query<Paging>,
) -> Result<Json<HistoryPage<LogbookEntry>>> {
    Ok(Json(member.logbook(&ctx.db, paging.offset).await?.into()))
}

async fn list_ledger(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(paging): Query<Paging>,
) -> Result<Json<HistoryPage<LedgerEntry>>> {
    Ok(Json(member.ledger(&ctx.db, paging.offset).await?.into()))
}
