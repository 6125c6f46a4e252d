//! The site's daily event counts.

use crate::{controllers::prelude::*, dtos::events::EventReport, models::events::Report};

const DAYS: usize = 30;

pub fn routes() -> Routes {
    Routes::new().get("/api/admin/events", list)
}

async fn list(_: CanManageClub, State(ctx): State<AppContext>) -> Result<Json<EventReport>> {
    Ok(Json(Report::of_last(&ctx, DAYS).await?.into()))
}
