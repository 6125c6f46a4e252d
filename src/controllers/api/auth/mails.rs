//! Asking for a link by mail. The answer is the same for every address.

use std::net::IpAddr;

use valka_domain::{
    account::{Email, is_local_path},
    validation::field,
};

use super::limits;
use crate::{
    controllers::prelude::*,
    dtos::accounts::{MailRequest, MailRequested},
    models::members::{self, AccountMailKind},
};

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/auth/confirmation-mails", create_confirmation)
        .post("/api/auth/password-resets", create_password_reset)
}

async fn create_confirmation(
    State(ctx): State<AppContext>,
    ClientAddress(client): ClientAddress,
    Json(body): Json<MailRequest>,
) -> Result<Json<MailRequested>> {
    let return_to = body.return_to.filter(|path| is_local_path(path));
    request(
        &ctx,
        client,
        &body.email,
        AccountMailKind::Confirmation { return_to },
    )
    .await
}

async fn create_password_reset(
    State(ctx): State<AppContext>,
    ClientAddress(client): ClientAddress,
    Json(body): Json<MailRequest>,
) -> Result<Json<MailRequested>> {
    request(&ctx, client, &body.email, AccountMailKind::PasswordReset).await
}

async fn request(
    ctx: &AppContext,
    client: IpAddr,
    typed: &str,
    kind: AccountMailKind,
) -> Result<Json<MailRequested>> {
    let email = field("email", Email::parse(typed))?;
    limits::count_mail(ctx, client, &email).await?;
    let tx = ctx.begin().await?;
    members::request_mail(&tx, &email, kind).await?;
    tx.commit().await?;
    Ok(Json(MailRequested {
        mail_enabled: ctx.settings().mail_enabled(),
    }))
}
