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

/// A member is counted by account, so a club that shares one address is never locked out.
pub async fn count_question(
    ctx: &AppContext,
    caller: Option<&Member>,
    address: IpAddr,
) -> Result<()> {
    let (limits, subject) = match caller {
        Some(member) => (MEMBER, member.id.to_string()),
        None => (VISITOR, address_keys::hash(ctx, address).await?),
    };
    for limit in limits {
        limit.hit(ctx, &subject).await?;
    }
    Ok(())
}
