//! Serves uploads, in ranges so that a player can seek.

use axum::{
    body::Body,
    extract::Request,
    http::{HeaderMap, HeaderName, header, request::Parts},
};
use tower_http::services::ServeFile;

use crate::{
    controllers::prelude::*,
    storage::{Bucket, uploads},
};

const FORWARDED_REQUEST_HEADERS: [HeaderName; 4] = [
    header::RANGE,
    header::IF_RANGE,
    header::IF_NONE_MATCH,
    header::IF_MODIFIED_SINCE,
];
const FORWARDED_RESPONSE_HEADERS: [HeaderName; 5] = [
    header::ACCEPT_RANGES,
    header::CONTENT_LENGTH,
    header::CONTENT_RANGE,
    header::ETAG,
    header::LAST_MODIFIED,
];

pub fn routes() -> Routes {
    Routes::new().get("/uploads/{name}", show)
}

async fn show(
    State(ctx): State<AppContext>,
    Path(name): Path<String>,
    request: Request,
) -> Result<Response> {
    let missing = || Error::not_found("No encontramos ese archivo.");
    let media_type = uploads::media_type(&name).ok_or_else(missing)?;
    let settings = ctx.settings();
    let file = match &settings.uploads.s3 {
        None => from_disk(ServeFile::new(settings.uploads.folder.join(&name)), request).await?,
        Some(s3) => from_bucket(&Bucket::new(s3)?, &name, request.into_parts().0).await?,
    };
    let file = file.ok_or_else(missing)?;
    // A name is never given to other content.
    let headers = file.status().is_success().then_some([
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::CONTENT_TYPE, media_type),
    ]);
    Ok((headers, file).into_response())
}

async fn from_disk(mut file: ServeFile, request: Request) -> Result<Option<Response>> {
    let answer = file.try_call(request).await.map_err(Error::internal)?;
    Ok((answer.status() != StatusCode::NOT_FOUND).then(|| answer.into_response()))
}

/// Unlike a redirect, this keeps one lasting address, and the bucket out of the browser's reach.
async fn from_bucket(bucket: &Bucket, name: &str, request: Parts) -> Result<Option<Response>> {
    let asked = only(&FORWARDED_REQUEST_HEADERS, &request.headers);
    let Some(answer) = bucket.fetch(request.method, name, asked).await? else {
        return Ok(None);
    };
    let mut headers = only(&FORWARDED_RESPONSE_HEADERS, answer.headers());
    let status = match answer.status() {
        // rclone sends a range with 200, which a browser would keep as the whole file.
        StatusCode::OK if headers.contains_key(header::CONTENT_RANGE) => {
            StatusCode::PARTIAL_CONTENT
        }
        status => status,
    };
    let body = if status.is_success() {
        Body::from_stream(answer.bytes_stream())
    } else {
        headers.remove(header::CONTENT_LENGTH);
        Body::empty()
    };
    Ok(Some((status, headers, body).into_response()))
}

fn only(names: &[HeaderName], headers: &HeaderMap) -> HeaderMap {
    let present = |name: &HeaderName| Some((name.clone(), headers.get(name)?.clone()));
    names.iter().filter_map(present).collect()
}
