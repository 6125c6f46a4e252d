//! The dashboard's data.

use crate::{
    controllers::prelude::*, db::cache_versions::CacheVersions, dtos::dashboard::Dashboard,
};

pub fn routes() -> Routes {
    Routes::new().get("/api/dashboard", show)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    versions: CacheVersions,
) -> Result<Json<Dashboard>> {
    Ok(Json(member.overview(&ctx, versions).await?.into()))
}
