//! What friends have trained, and applause. A `key` is a feat's, such as `completion-12`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    controllers::prelude::*,
    dtos::friends_activity::{ActivitySharing, FriendsActivity},
    models::applause::APPLAUSE,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/friends-activity", list)
        .put("/api/friends-activity/{key}/applause", applaud)
        .delete("/api/friends-activity/{key}/applause", take_back)
        .get("/api/me/activity-sharing", show_sharing)
        .put("/api/me/activity-sharing", update_sharing)
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct FeatsQuery {
    /// The caller's own, with who applauded each.
    own: bool,
    /// The `next` of the page before.
    before: Option<String>,
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(query): Query<FeatsQuery>,
) -> Result<Json<FriendsActivity>> {
    let before = query.before.as_deref().map(str::parse).transpose()?;
    Ok(Json(member.activity(&ctx, query.own, before).await?.into()))
}

async fn applaud(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(key): Path<String>,
) -> Result<Json<Done>> {
    let feat = key.parse()?;
    APPLAUSE.hit(&ctx, member.id).await?;
    let tx = ctx.begin().await?;
    member.applaud(&tx, feat).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn take_back(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(key): Path<String>,
) -> Result<Json<Done>> {
    let feat = key.parse()?;
    let tx = ctx.begin().await?;
    member.take_back_applause(&tx, feat).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn show_sharing(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<ActivitySharing>> {
    let is_shared = member.shares_activity(&ctx.db).await?;
    Ok(Json(ActivitySharing { is_shared }))
}

async fn update_sharing(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Json(sharing): Json<ActivitySharing>,
) -> Result<Json<ActivitySharing>> {
    let tx = ctx.begin().await?;
    member.share_activity(&tx, sharing.is_shared).await?;
    tx.commit().await?;
    Ok(Json(sharing))
}
