//! Signing in and out.

use axum_extra::extract::CookieJar;
use valka_domain::account::SignInForm;

use super::limits;
use crate::{
    controllers::{login_cookie, prelude::*},
    db::transaction::Transaction,
    dtos::accounts::Me,
    models::{
        logins,
        members::{self, Member},
    },
};

pub type SignedIn = (CookieJar, Json<Me>);

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/auth/login", create)
        .post("/api/auth/logout", destroy)
}

async fn create(
    State(ctx): State<AppContext>,
    ClientAddress(client): ClientAddress,
    Json(form): Json<SignInForm>,
) -> Result<SignedIn> {
    let email = form.check()?;
    limits::count_sign_in(&ctx, client, &email).await?;
    let member = members::authenticate(&ctx, &email, &form.password).await?;
    let member = member.ok_or_else(|| refusal(&ctx))?;
    let tx = ctx.begin().await?;
    limits::reset_guess_counts(&ctx, &tx, client, &email).await?;
    commit_signed_in(&ctx, tx, &member).await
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
) -> Result<SignedIn> {
    let cookie = login_cookie::sign_in(ctx, &tx, member).await?;
    let me = Me::new(member, member.points(&tx).await?);
    tx.commit().await?;
    Ok((cookie, Json(me)))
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
