//! The staff's composer, and the page of one announcement.

use schemars::JsonSchema;
use serde::Deserialize;
use valka_domain::announcement::{Audience, MAX_TEXT_LENGTH};

use crate::{
    controllers::prelude::*,
    dtos::announcements::{Announcement, AnnouncementsScreen},
    queries::announcements,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/admin/announcements", compose)
        .get("/announcements/{id}", show)
}

#[derive(Deserialize, JsonSchema)]
struct ComposerQuery {
    class: Option<i64>,
    program: Option<i64>,
}

async fn compose(
    _: CanAnnounce,
    State(ctx): State<AppContext>,
    page: Page,
    Query(query): Query<ComposerQuery>,
) -> Result<Response> {
    let chosen = (query.class.map(Audience::Class))
        .or(query.program.map(Audience::Program))
        .unwrap_or(Audience::Everyone);
    let audiences = announcements::audiences(&ctx, chosen).await?;
    let screen = AnnouncementsScreen {
        audiences: audiences.into_iter().map(Into::into).collect(),
        chosen: chosen.into(),
        max_length: MAX_TEXT_LENGTH,
        sent: announcements::page(&ctx.db, None).await?.into(),
    };
    page.island("admin-announcements", "Anuncios", &screen)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
    Path(id): Path<i64>,
) -> Result<Response> {
    let announcement = member.find_announcement(&ctx.db, id).await?;
    let signed = announcements::signed(&ctx.db, announcement).await?;
    page.island("announcement", "Anuncio", &Announcement::from(signed))
}
