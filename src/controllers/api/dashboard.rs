//! The dashboard's data.

use crate::{controllers::prelude::*, db::cache_versions::Stamps, dtos::dashboard::Dashboard};

pub fn routes() -> Routes {
    Routes::new().get("/api/dashboard", show)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    stamps: Stamps,
) -> Result<Json<Dashboard>> {
    Ok(Json(member.overview(&ctx, stamps).await?.into()))
}
