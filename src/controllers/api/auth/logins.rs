//! Signing in and out.

use axum_extra::extract::CookieJar;

use super::limits;
use crate::{
    controllers::{login_cookie, prelude::*},
    db::transaction::Transaction,
    dtos::{
        accounts::Me,
        security::{Credentials, SignedInMember},
    },
    models::{
        logins,
        members::{self, Member},
        second_factors::Guess,
    },
};

pub type SignedIn = (CookieJar, Json<SignedInMember>);

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/auth/login", create)
        .post("/api/auth/logout", destroy)
}

/// An account with a second factor gets 422 on `code`, once the password is right.
async fn create(
    State(ctx): State<AppContext>,
    ClientAddress(client): ClientAddress,
    Json(Credentials { form, code }): Json<Credentials>,
) -> Result<SignedIn> {
    let email = form.check()?;
    limits::count_sign_in(&ctx, client, &email).await?;
    let member = members::authenticate(&ctx, &email, &form.password).await?;
    let member = member.ok_or_else(|| refusal(&ctx))?;
    let guess = Guess::count_if_asked(&ctx, member.id, code.as_deref()).await?;
    let tx = ctx.begin().await?;
    limits::reset_guess_counts(&ctx, &tx, client, &email).await?;
    let cookie = login_cookie::sign_in_with_code(&ctx, &tx, &member, guess).await?;
    commit_signed_in(&ctx, tx, &member, cookie).await
}

/// Ends the member's logins on every device.
async fn destroy(
    MaybeMember(member): MaybeMember,
    State(ctx): State<AppContext>,
) -> Result<(CookieJar, Json<Done>)> {
    if let Some(member) = member {
        let tx = ctx.begin().await?;
        logins::end_all(&tx, &member).await?;
        tx.commit().await?;
    }
    Ok((login_cookie::cleared(&ctx), Json(Done {})))
}

pub async fn commit_signed_in(
    ctx: &AppContext,
    tx: Transaction,
    member: &Member,
    cookie: CookieJar,
) -> Result<SignedIn> {
    let me = Me::new(member, member.points(&tx).await?);
    tx.commit().await?;
    let versions = ctx.cache_versions().await?;
    let owes_second_factor = member.owes_second_factor(ctx, versions).await?;
    Ok((
        cookie,
        Json(SignedInMember {
            me,
            owes_second_factor,
        }),
    ))
}

/// One message for every cause: a second one would tell which addresses are registered.
fn refusal(ctx: &AppContext) -> Error {
    let hint = if ctx.settings().mail_enabled() {
        " Si recién te registraste, primero confirmá tu e-mail."
    } else {
        ""
    };
    Error::Unauthorized(format!("El e-mail o la contraseña no son correctos.{hint}"))
}
