//! What load balancers and Prometheus ask.

use std::time::Duration;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
};
use hmac::digest::CtOutput;
use loco_rs::controller::{
    Routes,
    monitoring::{self as loco, Health},
};
use sha2::{Digest, Sha256};
use tokio::time::timeout;

use super::prelude::*;
use crate::metrics;

/// Loco's check would wait for as long as a stuck database does.
const READINESS_WAIT_LIMIT: Duration = Duration::from_secs(3);

pub fn routes() -> Routes {
    Routes::new()
        .get("/_ping", loco::ping)
        .get("/_health", loco::health)
        .get("/_readiness", show_readiness)
        .get("/metrics", show_metrics)
}

async fn show_readiness(ctx: State<AppContext>) -> Response {
    match timeout(READINESS_WAIT_LIMIT, loco::readiness(ctx)).await {
        Ok(answer) => answer.into_response(),
        Err(_) => {
            tracing::error!("not ready: the database or the queue does not answer");
            (
                StatusCode::SERVICE_UNAVAILABLE,
                axum::Json(Health { ok: false }),
            )
                .into_response()
        }
    }
}

async fn show_metrics(_: Monitor, State(ctx): State<AppContext>) -> Result<Response> {
    let headers = [
        (header::CONTENT_TYPE, metrics::MEDIA_TYPE),
        (header::CACHE_CONTROL, "no-store"),
    ];
    Ok((headers, metrics::report(&ctx).await?).into_response())
}

/// The bearer of the metrics token, or an admin.
struct Monitor;

impl FromRequestParts<AppContext> for Monitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        if let (Some(given), Some(token)) = (bearer_token(parts), &ctx.settings().metrics_token)
            && comparable(given) == comparable(token)
        {
            return Ok(Self);
        }
        CanManageClub::from_request_parts(parts, ctx)
            .await
            .map(|_| Self)
    }
}

fn bearer_token(parts: &Parts) -> Option<&str> {
    let authorization = parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = authorization.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Comparing two of these takes the same time whatever they hold.
fn comparable(token: &str) -> CtOutput<Sha256> {
    CtOutput::new(Sha256::digest(token))
}
