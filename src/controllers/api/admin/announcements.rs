//! Sending an announcement, and withdrawing one.

use schemars::JsonSchema;
use sea_orm::PaginatorTrait;
use serde::Deserialize;
use valka_domain::announcement::{AnnouncementForm, AudienceForm};

use crate::{
    controllers::prelude::*,
    dtos::announcements::{AudienceSize, SentAnnouncement, SentAnnouncements},
    models::{
        announcements::{ANNOUNCEMENTS, audience},
        retry_keys::RetryKey,
    },
    queries::announcements,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/announcements", list)
        .post("/api/admin/announcements", create)
        .put("/api/admin/announcements/{id}/withdrawal", withdraw)
        .get("/api/admin/audience-size", audience_size)
}

#[derive(Deserialize, JsonSchema)]
struct PageQuery {
    /// The `next` of the page before.
    before: Option<i64>,
}

async fn list(
    _: CanAnnounce,
    State(ctx): State<AppContext>,
    Query(query): Query<PageQuery>,
) -> Result<Json<SentAnnouncements>> {
    let page = announcements::page(&ctx.db, query.before).await?;
    Ok(Json(page.into()))
}

async fn create(
    CanAnnounce(staff): CanAnnounce,
    State(ctx): State<AppContext>,
    retry_key: RetryKey,
    Json(form): Json<AnnouncementForm>,
) -> Result<Json<SentAnnouncement>> {
    let (to, text) = form.check()?;
    let label = audience::label(&ctx, to).await?;
    audience::must_have_someone(&ctx, to, &staff).await?;
    ANNOUNCEMENTS.hit(&ctx, staff.id).await?;
    let tx = ctx.begin().await?;
    let announcement = staff.announce(&tx, (to, label), text);
    let announcement = staff.create_once(&tx, retry_key, announcement).await?;
    tx.commit().await?;
    Ok(Json((announcement, Some(staff)).into()))
}

async fn withdraw(
    CanAnnounce(staff): CanAnnounce,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<SentAnnouncement>> {
    let tx = ctx.begin().await?;
    let announcement = staff.withdraw_announcement(&tx, id).await?;
    tx.commit().await?;
    let signed = announcements::signed(&ctx.db, announcement).await?;
    Ok(Json(signed.into()))
}

async fn audience_size(
    CanAnnounce(staff): CanAnnounce,
    State(ctx): State<AppContext>,
    Query(form): Query<AudienceForm>,
) -> Result<Json<AudienceSize>> {
    let members = audience::members_of(form.check()?, Some(staff.id));
    let count = members.count(&ctx.db).await?;
    Ok(Json(AudienceSize { count }))
}
