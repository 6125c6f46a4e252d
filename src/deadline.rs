//! Turns a wait that might never end into an error.

use std::time::Duration;

use crate::error::{Error, Result};

/// Drops `work` once `limit` has passed. `what` is the subject of the error's sentence.
pub async fn within<T>(
    limit: Duration,
    what: &str,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let outcome = tokio::time::timeout(limit, work).await;
    outcome.unwrap_or_else(|_| Err(passed(limit, what)))
}

pub fn passed(limit: Duration, what: &str) -> Error {
    Error::Internal(format!("{what} timed out after {} s", limit.as_secs()))
}
