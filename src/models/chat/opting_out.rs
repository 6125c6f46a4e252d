//! Keeps a conversation from publication, even when the message that asks for it is refused.

use std::net::IpAddr;

use valka_domain::chat::{MAX_UNDELIVERED, asks_not_to_publish};

use super::{conversations, limits};
use crate::models::prelude::*;

pub fn opts_out(message: &str, undelivered: &[String]) -> bool {
    let earlier = undelivered.iter().take(MAX_UNDELIVERED);
    asks_not_to_publish(message) || earlier.map(String::as_str).any(asks_not_to_publish)
}

/// For a request that stores no turn. Its later messages then find the conversation private.
pub async fn keep_private(
    ctx: &AppContext,
    caller: Option<&Member>,
    address: IpAddr,
    conversation_id: Uuid,
) -> Result<()> {
    match limits::count_opt_out(ctx, caller, address).await {
        // The page repeats the request with its next message.
        Err(Error::RateLimited { .. }) => return Ok(()),
        counted => counted?,
    }
    let tx = ctx.begin().await?;
    conversations::touch(&tx, conversation_id, caller, true).await?;
    tx.commit().await
}
