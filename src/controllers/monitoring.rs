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

use super::prelude::*;
use crate::{db::shared_values, deadline, metrics};

/// Loco's check would wait for as long as a stuck database does.
const READINESS_WAIT_LIMIT: Duration = Duration::from_secs(3);
const LAST_WRITE_CHECK: &str = "readiness";

pub fn routes() -> Routes {
    Routes::new()
        .get("/_ping", loco::ping)
        .get("/_health", loco::health)
        .get("/_readiness", show_readiness)
        .get("/metrics", show_metrics)
}

async fn show_readiness(ctx: State<AppContext>) -> Response {
    let checking = async {
        check_writing(&ctx).await?;
        Ok(loco::readiness(ctx).await)
    };
    match deadline::within(READINESS_WAIT_LIMIT, "the database or the queue", checking).await {
        Ok(answer) => answer.into_response(),
        Err(cause) => {
            tracing::error!(%cause, "not ready");
            (
                StatusCode::SERVICE_UNAVAILABLE,
                axum::Json(Health { ok: false }),
            )
                .into_response()
        }
    }
}

/// Anyone may ask, so a write that succeeded in this second is proof enough.
async fn check_writing(ctx: &AppContext) -> Result<()> {
    let second = ctx.now().timestamp().to_string();
    if shared_values::get(&ctx.db, LAST_WRITE_CHECK)
        .await?
        .as_ref()
        == Some(&second)
    {
        return Ok(());
    }
    let tx = ctx.begin().await?;
    shared_values::set(&tx, LAST_WRITE_CHECK, second).await?;
    tx.commit().await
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
