//! Who is asking. Put one first in a handler's signature, so that access is checked before input.

use axum::{extract::FromRequestParts, http::request::Parts};
use loco_rs::app::AppContext;

use crate::{
    controllers::login_cookie,
    db::cache_versions::CacheVersions,
    error::{Error, Result},
    models::{logins, members::Member},
};

pub struct MaybeMember(pub Option<Member>);

pub struct CurrentMember(pub Member);

impl FromRequestParts<AppContext> for MaybeMember {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        let Some(token) = login_cookie::token(&parts.headers) else {
            return Ok(Self(None));
        };
        let versions = CacheVersions::from_request_parts(parts, ctx).await?;
        logins::member_for(ctx, versions, &token).await.map(Self)
    }
}

impl FromRequestParts<AppContext> for CurrentMember {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        let MaybeMember(member) = MaybeMember::from_request_parts(parts, ctx).await?;
        member
            .map(Self)
            .ok_or_else(|| Error::Unauthorized("Debes iniciar sesión.".to_owned()))
    }
}
