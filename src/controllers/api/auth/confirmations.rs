//! Confirming an address: a new account's, or the one that a member changes to.

use axum_extra::extract::CookieJar;

use super::limits;
use crate::{
    controllers::{login_cookie, prelude::*},
    dtos::accounts::{Confirmed, LinkToken},
    models::members,
};

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/auth/confirmations", create)
        .post("/api/auth/email-confirmations", create_for_email_change)
}

async fn create(
    State(ctx): State<AppContext>,
    ClientAddress(client): ClientAddress,
    Json(link): Json<LinkToken>,
) -> Result<(CookieJar, Json<Confirmed>)> {
    limits::LINK_USES.hit(&ctx, client).await?;
    let tx = ctx.begin().await?;
    let (member, return_to) = members::confirm(&tx, &link.token).await?;
    let cookie = login_cookie::sign_in(&ctx, &tx, &member).await?;
    tx.commit().await?;
    let redirect_to = return_to.unwrap_or_else(|| "/dashboard".to_owned());
    Ok((cookie, Json(Confirmed { redirect_to })))
}

/// Needs no login, because the link may be opened on another device.
async fn create_for_email_change(
    State(ctx): State<AppContext>,
    ClientAddress(client): ClientAddress,
    Json(link): Json<LinkToken>,
) -> Result<Json<Done>> {
    limits::LINK_USES.hit(&ctx, client).await?;
    let tx = ctx.begin().await?;
    members::confirm_email_change(&tx, &link.token).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
