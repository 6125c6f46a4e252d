//! Ends a request that PostgreSQL leaves waiting. Its client has no time-out for a query.

use std::time::Duration;

use axum::{
    body::HttpBody,
    extract::{Request, State},
    middleware::Next,
    response::Response,
};

use crate::{deadline, error::Result};

/// A file gets the time that it takes to arrive at this speed.
const SLOWEST_BYTES_PER_SECOND: u64 = 10_000;

pub async fn enforce(
    State(limit): State<Duration>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let bytes = request.body().size_hint().upper();
    let arriving = bytes.unwrap_or(u32::MAX.into()) / SLOWEST_BYTES_PER_SECOND;
    let limit = limit + Duration::from_secs(arriving);
    deadline::within(limit, "the request", async { Ok(next.run(request).await) }).await
}
