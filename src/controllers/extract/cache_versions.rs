//! The caches' versions, read once however many of a handler's arguments need them.

use axum::{extract::FromRequestParts, http::request::Parts};
use loco_rs::app::AppContext;

use crate::{
    context::ContextExt,
    controllers::login_cookie,
    db::{
        cache_versions::{CacheVersions, Reader},
        secret_token,
    },
    error::{Error, Result},
};

/// The versions, and the hash of the login's token that they were read for.
#[derive(Clone)]
pub(super) struct Reading {
    pub versions: CacheVersions,
    pub token_hash: Option<String>,
}

impl Reading {
    pub async fn of(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        if let Some(already_read) = parts.extensions.get::<Self>() {
            return Ok(already_read.clone());
        }
        let token_hash = login_cookie::token(&parts.headers).map(|it| secret_token::hash(&it));
        let reader = ctx.shared::<Reader>();
        let reading = Self {
            versions: reader.read(&ctx.db, token_hash.as_deref()).await?,
            token_hash,
        };
        parts.extensions.insert(reading.clone());
        Ok(reading)
    }
}

impl FromRequestParts<AppContext> for CacheVersions {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        Ok(Reading::of(parts, ctx).await?.versions)
    }
}
