//! Answers what no route does: static files, then the spec's redirects.

use axum::{
    body::Body,
    extract::FromRequestParts,
    http::{HeaderMap, Method, header, request::Parts},
};
use rust_embed::EmbeddedFile;

use super::{prelude::*, prepared::accepts};
use crate::assets::{Assets, Frontend};

/// Vite puts a hash of the content in the name of each file there.
const HASHED: &str = "assets/";

pub async fn show(State(ctx): State<AppContext>, mut request: Parts) -> Result<Response> {
    let path = request.uri.path().trim_start_matches('/');
    let is_read = matches!(request.method, Method::GET | Method::HEAD);
    if is_read && let Some(response) = static_file(path, &request.headers) {
        return Ok(response);
    }
    if !is_read || !is_page(request.uri.path()) {
        return Err(Error::not_found("No encontramos lo que buscás."));
    }
    let MaybeMember(member) = MaybeMember::from_request_parts(&mut request, &ctx).await?;
    Ok(Redirect::to(if member.is_some() { "/dashboard" } else { "/" }).into_response())
}

/// False for the API and for files, whose callers want a status rather than a page.
pub fn is_page(path: &str) -> bool {
    let folder = path.split('/').nth(1).unwrap_or_default();
    let is_file = path
        .rsplit('/')
        .next()
        .is_some_and(|name| name.contains('.'));
    !is_file && !matches!(folder, "api" | "assets" | "avatars" | "metrics" | "uploads")
}

fn static_file(path: &str, headers: &HeaderMap) -> Option<Response> {
    if path
        .split(['/', '\\'])
        .any(|part| part.is_empty() || part.starts_with('.'))
    {
        return None;
    }
    let file = find(path)?;
    let caching = if path.starts_with(HASHED) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let etag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let mut response = Response::builder()
        .header(header::CONTENT_TYPE, file.metadata.mimetype())
        .header(header::CACHE_CONTROL, caching)
        .header(header::VARY, "Accept-Encoding")
        .header(header::ETAG, &etag);
    if headers
        .get(header::IF_NONE_MATCH)
        .is_some_and(|held| held == &etag)
    {
        return response
            .status(StatusCode::NOT_MODIFIED)
            .body(Body::empty())
            .ok();
    }
    let mut data = file.data;
    if let Some((encoding, smaller)) = precompressed(path, headers) {
        response = response.header(header::CONTENT_ENCODING, encoding);
        data = smaller.data;
    }
    response.body(data.into()).ok()
}

fn precompressed(path: &str, headers: &HeaderMap) -> Option<(&'static str, EmbeddedFile)> {
    [("br", "br"), ("gzip", "gz")]
        .into_iter()
        .filter(|(encoding, _)| accepts(headers, encoding))
        .find_map(|(encoding, extension)| Some((encoding, find(&format!("{path}.{extension}"))?)))
}

fn find(path: &str) -> Option<EmbeddedFile> {
    Frontend::get(path).or_else(|| Assets::get(&format!("static/{path}")))
}
