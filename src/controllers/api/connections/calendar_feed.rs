//! Creating and revoking the member's calendar link.

use crate::{controllers::prelude::*, dtos::connections::CalendarLink};

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/calendar-feed", create)
        .delete("/api/calendar-feed", destroy)
}

async fn create(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<CalendarLink>> {
    let tx = ctx.begin().await?;
    let token = member.open_calendar_feed(&tx).await?;
    tx.commit().await?;
    let url = format!("{}/calendar.ics?token={token}", ctx.settings().public_url);
    Ok(Json(CalendarLink { url }))
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member.revoke_calendar_feed(&tx).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
