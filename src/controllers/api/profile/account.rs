//! Deleting one's own account.

use axum_extra::extract::CookieJar;

use crate::{
    controllers::{login_cookie, prelude::*},
    dtos::profiles::settings::AccountDeletion,
    models::{club, history_slices},
};

pub fn routes() -> Routes {
    Routes::new().delete("/api/me", destroy)
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Json(body): Json<AccountDeletion>,
) -> Result<(CookieJar, Json<Done>)> {
    member
        .confirm_password(&ctx, &body.current_password)
        .await?;
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    member.erase(&tx, zone).await?;
    tx.commit().await?;
    history_slices::finish(&ctx, member.id).await?;
    Ok((login_cookie::cleared(&ctx), Json(Done {})))
}
