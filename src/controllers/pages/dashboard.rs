//! The dashboard, with its first data.

use crate::{
    controllers::prelude::*,
    db::cache_versions::CacheVersions,
    dtos::profiles::cards::{DashboardCards, DashboardPage},
    models::club,
    queries::students::Filter,
};

const CARD_ROWS: u32 = 5;

pub fn routes() -> Routes {
    Routes::new().get("/dashboard", show)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    versions: CacheVersions,
    page: Page,
) -> Result<Response> {
    let overview = member.overview(&ctx, versions).await?;
    let member = &overview.member;
    let program = overview.standing.as_ref().map(|it| &*it.program);
    let records = member
        .recent_records(&ctx.db, Some(CARD_ROWS.into()))
        .await?;
    let first_rows = Filter {
        limit: CARD_ROWS,
        ..Filter::default()
    };
    let zone = club::at(&ctx, versions).await?.zone();
    let classes = member.next_classes(&ctx.db, zone, ctx.now()).await?;
    let unread = member.unread_announcements(&ctx.db, ctx.now()).await?;
    let cards = DashboardCards {
        unread_announcements: (!unread.is_empty()).then(|| unread.into()),
        next_classes: (!classes.classes.is_empty()).then(|| classes.into()),
        records: records.into_iter().map(Into::into).collect(),
        students: member.students_in(&ctx, program, &first_rows).await?.into(),
    };
    let dashboard = overview.into();
    page.island(
        "dashboard",
        "Dashboard",
        &DashboardPage { dashboard, cards },
    )
}
