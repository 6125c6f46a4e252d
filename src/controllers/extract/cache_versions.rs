//! The caches' versions, read once however many of a handler's arguments need them.

use axum::{extract::FromRequestParts, http::request::Parts};
use loco_rs::app::AppContext;

use crate::{
    context::ContextExt,
    db::cache_versions::CacheVersions,
    error::{Error, Result},
};

impl FromRequestParts<AppContext> for CacheVersions {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        if let Some(already_read) = parts.extensions.get() {
            return Ok(*already_read);
        }
        let versions = ctx.cache_versions().await?;
        parts.extensions.insert(versions);
        Ok(versions)
    }
}
