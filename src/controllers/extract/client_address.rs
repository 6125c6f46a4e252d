//! The address that a request comes from, for rate limits.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::request::Parts,
};
use loco_rs::app::AppContext;

use crate::{
    context::ContextExt,
    error::{Error, Result},
};

/// An IPv6 client is known by its /64, since it can pick any address inside.
pub struct ClientAddress(pub IpAddr);

impl FromRequestParts<AppContext> for ClientAddress {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let mut address = peer
            .ok_or_else(|| Error::internal("the request has no peer"))?
            .ip()
            .to_canonical();
        let lines = parts
            .headers
            .get_all("x-forwarded-for")
            .iter()
            .filter_map(|line| line.to_str().ok());
        let mut forwarded = lines.flat_map(|line| line.split(',')).rev();
        // Each proxy appends its own peer. What lies left of the last trusted one can be forged.
        let proxies = &ctx.settings().trusted_proxies;
        while proxies.iter().any(|proxy| proxy.contains(&address))
            && let Some(Ok(previous)) = forwarded.next().map(|hop| hop.trim().parse::<IpAddr>())
        {
            address = previous.to_canonical();
        }
        Ok(Self(match address {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        }))
    }
}
