//! Who is asking. Put one first in a handler's signature, so that access is checked before input.
//!
//! A login opens nothing while its account is suspended or awaits approval: its holder is a visitor.

use axum::{
    extract::FromRequestParts,
    http::{header::COOKIE, request::Parts},
};
use loco_rs::app::AppContext;

use super::cache_versions::Reading;
use crate::{
    context::ContextExt,
    controllers::{login_cookie, write_rate::WriteRate},
    error::{Error, Result},
    models::{logins, members::Member},
};

pub struct MaybeMember(pub Option<Member>);

pub struct CurrentMember(pub Member);

impl FromRequestParts<AppContext> for MaybeMember {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        let holder = login_holder(parts, ctx).await?;
        Ok(Self(holder.filter(|member| why_closed(member).is_none())))
    }
}

impl FromRequestParts<AppContext> for CurrentMember {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        // Never 403: a phone takes that for a refusal of its workout, and on 401 keeps it waiting.
        let refuse = |message: &str| Err(Error::Unauthorized(message.to_owned()));
        let Some(member) = login_holder(parts, ctx).await? else {
            return refuse("Debes iniciar sesión.");
        };
        why_closed(&member).map_or(Ok(Self(member)), refuse)
    }
}

async fn login_holder(parts: &mut Parts, ctx: &AppContext) -> Result<Option<Member>> {
    // A visitor is known without asking the database.
    if !parts.headers.contains_key(COOKIE) {
        return Ok(None);
    }
    let reading = Reading::of(parts, ctx).await?;
    let (versions, Some(hash)) = (reading.versions, reading.token_hash) else {
        return Ok(None);
    };
    let Some(mut member) = logins::member_for(ctx, versions, &hash).await? else {
        return Ok(None);
    };
    if !parts.method.is_safe() {
        let most = ctx.settings().writes_per_minute;
        ctx.shared::<WriteRate>().hit(member.id, ctx.now(), most)?;
    }
    login_cookie::note_use(ctx, hash, &parts.headers);
    member.abilities_withheld = member.owes_second_factor(ctx, versions).await?;
    Ok(Some(member))
}

fn why_closed(member: &Member) -> Option<&'static str> {
    if member.suspended_at.is_some() {
        return Some("Tu cuenta está suspendida. Iniciá sesión para ver el motivo.");
    }
    (member.awaits_approval).then_some("El club todavía no aprobó tu ingreso.")
}
