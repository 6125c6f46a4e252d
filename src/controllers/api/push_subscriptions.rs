//! The browsers to which notifications are pushed.

use axum::http::HeaderMap;

use crate::{
    controllers::{login_cookie, prelude::*},
    dtos::push::{BrowserSubscription, PushKey},
    push::Sender,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/push-key", show_key)
        .put("/api/me/push-subscription", update)
        .delete("/api/me/push-subscription", destroy)
}

async fn show_key(_: CurrentMember, State(ctx): State<AppContext>) -> Result<Json<PushKey>> {
    let public_key = ctx.shared::<Sender>().public_key()?;
    Ok(Json(PushKey { public_key }))
}

/// Pushes to this browser until its login ends.
async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    headers: HeaderMap,
    Json(browser): Json<BrowserSubscription>,
) -> Result<Json<Done>> {
    let token = login_cookie::current_token(&headers)?;
    (member.subscribe_to_push(&ctx, &token, browser.into())).await?;
    Ok(Json(Done {}))
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    headers: HeaderMap,
) -> Result<Json<Done>> {
    let token = login_cookie::current_token(&headers)?;
    let tx = ctx.begin().await?;
    member.unsubscribe_from_push(&tx, &token).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
