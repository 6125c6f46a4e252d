//! The member's own account.

use crate::{
    controllers::prelude::*,
    dtos::accounts::{AccountChanges, Me},
    models::members::Changes,
};

pub fn routes() -> Routes {
    Routes::new().get("/api/me", show).patch("/api/me", update)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Me>> {
    Ok(Json(Me::new(&member, member.points(&ctx.db).await?)))
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Json(body): Json<AccountChanges>,
) -> Result<Json<Me>> {
    let changes = Changes {
        display_name: body.display_name,
        username: body.username,
        is_private: body.is_private,
        time_zone: body.time_zone,
    };
    let tx = ctx.begin().await?;
    let member = member.change(&tx, changes).await?;
    tx.commit().await?;
    Ok(Json(Me::new(&member, member.points(&ctx.db).await?)))
}
