//! The optional `Idempotency-Key` header of a request that creates something.

use std::convert::Infallible;

use axum::{extract::FromRequestParts, http::request::Parts};
use sha2::{Digest, Sha256};

use crate::models::retry_keys::RetryKey;

impl<State: Sync> FromRequestParts<State> for RetryKey {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self, Infallible> {
        let given = parts.headers.get("idempotency-key");
        // With the address, so that one key cannot lead to a row of another table.
        let hash = given.filter(|key| !key.is_empty()).map(|key| {
            let address = Sha256::new()
                .chain_update(parts.uri.path())
                .chain_update(" ");
            hex::encode(address.chain_update(key.as_bytes()).finalize())
        });
        Ok(Self(hash))
    }
}
