//! How often each way into an account may be tried.
//!
//! A whole club may share one address, so the limits by address are wide, and the narrow ones
//! are by account.

use std::net::IpAddr;

use valka_domain::account::Email;

use crate::{
    controllers::prelude::*, db::transaction::Transaction, models::rate_limits::RateLimit,
};

pub const SIGN_UPS: RateLimit = RateLimit::per_minutes("sign_ups", 120, 5);
pub const LINK_USES: RateLimit = RateLimit::per_minutes("link_uses", 120, 5);
const SIGN_INS: RateLimit = RateLimit::per_minutes("sign_ins", 300, 5);
const GUESSES_FROM_ADDRESS: RateLimit = RateLimit::per_minutes("guesses_from_address", 10, 15);
const GUESSES_FROM_ANYWHERE: RateLimit = RateLimit::per_minutes("guesses_from_anywhere", 100, 60);
const MAIL_REQUESTS: RateLimit = RateLimit::per_minutes("mail_requests", 120, 5);
const MAIL_TO_ONE_ADDRESS: RateLimit = RateLimit::per_minutes("mail_to_one_address", 3, 10);

/// Counted before the password is checked, so that parallel guesses count too.
pub async fn count_sign_in(ctx: &AppContext, client: IpAddr, email: &Email) -> Result<()> {
    SIGN_INS.hit(ctx, client).await?;
    GUESSES_FROM_ADDRESS
        .hit(ctx, guess_key(client, email))
        .await?;
    GUESSES_FROM_ANYWHERE.hit(ctx, email.as_str()).await
}

pub async fn reset_guess_counts(
    ctx: &AppContext,
    tx: &Transaction,
    client: IpAddr,
    email: &Email,
) -> Result<()> {
    GUESSES_FROM_ADDRESS
        .reset(ctx, tx, guess_key(client, email))
        .await?;
    GUESSES_FROM_ANYWHERE.reset(ctx, tx, email.as_str()).await
}

/// Counted whether or not the address is registered, so that a refusal tells nothing.
pub async fn count_mail(ctx: &AppContext, client: IpAddr, email: &Email) -> Result<()> {
    MAIL_REQUESTS.hit(ctx, client).await?;
    MAIL_TO_ONE_ADDRESS.hit(ctx, email.as_str()).await
}

fn guess_key(client: IpAddr, email: &Email) -> String {
    format!("{client} {}", email.as_str())
}
