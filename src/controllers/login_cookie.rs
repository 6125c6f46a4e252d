//! The cookie that carries a login's token.

use axum::http::{HeaderMap, header::USER_AGENT};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use loco_rs::app::AppContext;

use crate::{
    context::ContextExt,
    db::transaction::Transaction,
    error::{Error, Result},
    models::{logins, members::Member, second_factors::Guess},
};

pub const NAME: &str = "valka_login";

pub fn token(headers: &HeaderMap) -> Option<String> {
    CookieJar::from_headers(headers)
        .get(NAME)
        .map(|cookie| cookie.value().to_owned())
}

/// For a handler that has a `CurrentMember`.
pub fn current_token(headers: &HeaderMap) -> Result<String> {
    token(headers).ok_or_else(|| Error::internal("a member came without a login"))
}

/// Call it once the token has proved to be a login's.
pub fn note_use(ctx: &AppContext, token_hash: String, headers: &HeaderMap) {
    let agent = headers
        .get(USER_AGENT)
        .and_then(|value| value.to_str().ok());
    logins::uses::note(ctx, token_hash, agent.unwrap_or_default());
}

/// Starts a login, and gives the cookie to answer with. For a way in that cannot ask for a code,
/// so it refuses a member who has a second factor.
pub async fn sign_in(ctx: &AppContext, tx: &Transaction, member: &Member) -> Result<CookieJar> {
    if member.has_second_factor(tx).await? {
        return Err(Error::forbidden(
            "Esta cuenta tiene segundo paso. Iniciá sesión con su contraseña y un código.",
        ));
    }
    start(ctx, tx, member).await
}

pub async fn sign_in_with_code(
    ctx: &AppContext,
    tx: &Transaction,
    member: &Member,
    guess: Option<Guess>,
) -> Result<CookieJar> {
    member.pass_second_factor(ctx, tx, guess).await?;
    start(ctx, tx, member).await
}

/// A new login for a browser that was signed in when its request began.
pub async fn renew(ctx: &AppContext, tx: &Transaction, member: &Member) -> Result<CookieJar> {
    start(ctx, tx, member).await
}

/// Every way in ends here.
async fn start(ctx: &AppContext, tx: &Transaction, member: &Member) -> Result<CookieJar> {
    member.check_not_suspended()?;
    if member.awaits_approval {
        return Err(Error::forbidden(
            "Tu solicitud espera la aprobación del club. Vas a poder entrar cuando la aprueben.",
        ));
    }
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
