//! The announcements that a member got.

use crate::{
    controllers::prelude::*,
    dtos::announcements::{Announcement, UnreadAnnouncements},
    queries::announcements::signed,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/announcements/{id}", show)
        .put("/api/announcements/{id}/reading", read)
        .get("/api/unread-announcements", unread)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Announcement>> {
    let announcement = member.find_announcement(&ctx.db, id).await?;
    Ok(Json(signed(&ctx.db, announcement).await?.into()))
}

async fn read(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member.read_announcement(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn unread(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<UnreadAnnouncements>> {
    let unread = member.unread_announcements(&ctx.db, ctx.now()).await?;
    Ok(Json(unread.into()))
}
