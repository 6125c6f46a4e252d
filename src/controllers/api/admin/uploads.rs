//! Takes a video or a cover. The request's body is the file itself.

use axum::{
    body::Body,
    http::{HeaderMap, header::CONTENT_LENGTH},
};

use crate::{
    controllers::prelude::*,
    dtos::library::{Upload, UploadLimits},
    storage::uploads::UploadKind,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/upload-limits", limits)
        .post("/api/admin/video-uploads", create_video)
        .post("/api/admin/cover-uploads", create_cover)
}

async fn limits(_: CanUploadMedia, State(ctx): State<AppContext>) -> Json<UploadLimits> {
    Json(UploadLimits::new(&ctx.settings()))
}

async fn create_video(
    _: CanUploadMedia,
    State(ctx): State<AppContext>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Upload>> {
    create(UploadKind::Video, &ctx, &headers, body).await
}

async fn create_cover(
    _: CanUploadMedia,
    State(ctx): State<AppContext>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Upload>> {
    create(UploadKind::Cover, &ctx, &headers, body).await
}

async fn create(
    kind: UploadKind,
    ctx: &AppContext,
    headers: &HeaderMap,
    body: Body,
) -> Result<Json<Upload>> {
    let declared_bytes = headers
        .get(CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse().ok());
    let url = kind
        .store(&ctx.settings(), declared_bytes, body.into_data_stream())
        .await?;
    Ok(Json(Upload { url }))
}
