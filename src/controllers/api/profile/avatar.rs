//! The member's photo. The request's body is the file itself.

use axum::body::{Body, to_bytes};
use valka_domain::profile::{AVATAR_TOO_LARGE, MAX_AVATAR_BYTES};

use crate::{
    controllers::prelude::*,
    dtos::accounts::MemberSummary,
    models::{
        avatars::{self, Picture},
        members::Member,
    },
};

pub fn routes() -> Routes {
    Routes::new()
        .put("/api/me/avatar", update)
        .delete("/api/me/avatar", destroy)
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    body: Body,
) -> Result<Json<MemberSummary>> {
    avatars::UPLOADS.hit(&ctx, member.id).await?;
    // The only other failure is a broken connection, which hears no answer.
    let upload = to_bytes(body, MAX_AVATAR_BYTES).await;
    let upload = upload.map_err(|_| Error::TooLarge(AVATAR_TOO_LARGE.to_owned()))?;
    let picture = Picture::from_upload(upload.into()).await?;
    change(&ctx, &member, Some(picture)).await
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<MemberSummary>> {
    change(&ctx, &member, None).await
}

async fn change(
    ctx: &AppContext,
    member: &Member,
    picture: Option<Picture>,
) -> Result<Json<MemberSummary>> {
    let tx = ctx.begin().await?;
    let member = member.change_avatar(&tx, picture).await?;
    tx.commit().await?;
    Ok(Json(MemberSummary::from(&member)))
}
