//! Tells the landing which member's page a visitor asked for, so that signing in can lead there.

use axum::http::{header::ACCEPT, request::Parts};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use valka_domain::account::is_local_path;

/// `frontend/src/shared/page/return-path.ts` reads it and removes it.
const NAME: &str = "valka_return";

pub fn remembering(request: &Parts) -> Option<CookieJar> {
    // Scripts fetch pages too, to save them for offline use.
    let is_opened = request
        .headers
        .get(ACCEPT)?
        .to_str()
        .ok()?
        .contains("text/html");
    let path = request.uri.path_and_query()?.as_str();
    let cookie = Cookie::build((NAME, path.to_owned()))
        .path("/")
        .same_site(SameSite::Lax)
        .max_age(time::Duration::minutes(1));
    // Signing in leads to the dashboard anyway.
    (is_opened && is_local_path(path) && path != "/dashboard").then(|| CookieJar::new().add(cookie))
}
