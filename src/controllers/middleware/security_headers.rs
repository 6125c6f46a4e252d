//! The content security policy and the other headers that every answer carries.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, header},
    middleware::Next,
    response::Response,
};

use crate::settings::Settings;

pub struct SecurityHeaders(Vec<(HeaderName, HeaderValue)>);

impl SecurityHeaders {
    pub fn new(settings: &Settings) -> Self {
        let policy = content_security_policy(settings.vite_url.as_deref());
        let mut headers = vec![
            (header::CONTENT_SECURITY_POLICY, policy.as_str()),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // YouTube refuses to play in a page that sends no referrer at all.
            (header::REFERRER_POLICY, "strict-origin-when-cross-origin"),
        ];
        if settings.is_https() {
            headers.push((header::STRICT_TRANSPORT_SECURITY, "max-age=31536000"));
        }
        let parsed = headers
            .into_iter()
            .map(|(name, value)| (name, value.parse().expect("origins are ASCII")));
        Self(parsed.collect())
    }
}

/// Covers and videos may be anywhere on the web; scripts only here.
fn content_security_policy(vite_url: Option<&str>) -> String {
    let (vite, vite_scripts, vite_socket) = match vite_url {
        Some(url) => (
            format!(" {url}"),
            " 'unsafe-inline'",
            format!(" {}", url.replacen("http", "ws", 1)),
        ),
        None => Default::default(),
    };
    format!(
        "default-src 'self'{vite}; script-src 'self' 'wasm-unsafe-eval'{vite}{vite_scripts}; \
         style-src 'self' 'unsafe-inline'{vite}; connect-src 'self'{vite}{vite_socket}; \
         img-src 'self' data: blob: https: http:; media-src 'self' blob: https: http:; \
         frame-src https: http:; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'"
    )
}

/// A handler's own value for a header is kept.
pub async fn add(
    State(fixed): State<Arc<SecurityHeaders>>,
    request: Request,
    next: Next,
) -> Response {
    let may_be_personal =
        request.headers().contains_key(header::COOKIE) || !request.method().is_safe();
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    for (name, value) in &fixed.0 {
        headers.entry(name).or_insert_with(|| value.clone());
    }
    let caching = if may_be_personal {
        "no-store"
    } else {
        "private, no-cache"
    };
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static(caching));
    response
}
