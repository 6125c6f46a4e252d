//! The cookie that carries a login's token.

use axum::http::HeaderMap;
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use loco_rs::app::AppContext;

use crate::{
    context::ContextExt,
    db::transaction::Transaction,
    error::Result,
    models::{logins, members::Member},
};

pub const NAME: &str = "valka_login";

pub fn token(headers: &HeaderMap) -> Option<String> {
    CookieJar::from_headers(headers)
        .get(NAME)
        .map(|cookie| cookie.value().to_owned())
}

/// Starts a login, and gives the cookie to answer with.
pub async fn sign_in(ctx: &AppContext, tx: &Transaction, member: &Member) -> Result<CookieJar> {
    let token = logins::start(tx, member).await?;
    Ok(jar(ctx, token, logins::LIFETIME.num_seconds()))
}

pub fn cleared(ctx: &AppContext) -> CookieJar {
    jar(ctx, String::new(), 0)
}

fn jar(ctx: &AppContext, token: String, seconds: i64) -> CookieJar {
    let cookie = Cookie::build((NAME, token))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(ctx.settings().is_https())
        .max_age(time::Duration::seconds(seconds));
    CookieJar::new().add(cookie)
}
