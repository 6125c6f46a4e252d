//! How many questions a visitor or a member may ask.

use std::net::IpAddr;

use super::address_keys;
use crate::models::{prelude::*, rate_limits::RateLimit};

const VISITOR: [RateLimit; 2] = [
    RateLimit::per_minutes("visitor_questions", 30, 10),
    RateLimit::per_minutes("visitor_daily_questions", 200, 24 * 60),
];
const MEMBER: [RateLimit; 2] = [
    RateLimit::per_minutes("member_questions", 60, 10),
    RateLimit::per_minutes("member_daily_questions", 500, 24 * 60),
];
/// Opt-outs whose message was refused, each of which may start an empty conversation.
const OPT_OUTS: RateLimit = RateLimit::per_minutes("refused_opt_outs", 60, 10);

/// A member is counted by account, so a club that shares one address is never locked out.
pub async fn count_question(
    ctx: &AppContext,
    caller: Option<&Member>,
    address: IpAddr,
) -> Result<()> {
    let subject = subject(ctx, caller, address).await?;
    for limit in if caller.is_some() { MEMBER } else { VISITOR } {
        limit.hit(ctx, &subject).await?;
    }
    Ok(())
}

pub(super) async fn count_opt_out(
    ctx: &AppContext,
    caller: Option<&Member>,
    address: IpAddr,
) -> Result<()> {
    OPT_OUTS
        .hit(ctx, subject(ctx, caller, address).await?)
        .await
}

async fn subject(ctx: &AppContext, caller: Option<&Member>, address: IpAddr) -> Result<String> {
    match caller {
        Some(member) => Ok(member.id.to_string()),
        None => address_keys::hash(ctx, address).await,
    }
}
