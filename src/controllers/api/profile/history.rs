//! The member's full history, and the pages of its lists.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    controllers::prelude::*,
    dtos::{
        activity::{PageQuery, Paged},
        profiles::history::{FullHistory, HistoryPage, LedgerEntry, LogbookEntry},
        rolls::AttendedClass,
    },
    queries::class_mode,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/history", show)
        .get("/api/history/logbook", list_logbook)
        .get("/api/history/ledger", list_ledger)
        .get("/api/history/attendances", list_attendances)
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

async fn list_attendances(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(query): Query<PageQuery>,
) -> Result<Json<Paged<AttendedClass>>> {
    let attended = class_mode::attended_classes(&ctx.db, &member, query.page()?).await?;
    Ok(Json(attended.into()))
}
