//! Choosing a new password through a reset link.

use valka_domain::{account::Password, validation::field};

use super::{
    limits,
    logins::{SignedIn, commit_signed_in},
};
use crate::{
    controllers::prelude::*,
    dtos::accounts::PasswordReset,
    models::members::{self, PasswordHash},
};

pub fn routes() -> Routes {
    Routes::new().put("/api/auth/password", update)
}

async fn update(
    State(ctx): State<AppContext>,
    ClientAddress(client): ClientAddress,
    Json(body): Json<PasswordReset>,
) -> Result<SignedIn> {
    let password = field(
        "password",
        Password::parse(&body.password, ctx.settings().min_password_length),
    )?;
    limits::LINK_USES.hit(&ctx, client).await?;
    let password = PasswordHash::of(&password).await?;
    let tx = ctx.begin().await?;
    let member = members::reset_password(&tx, &body.token, password).await?;
    commit_signed_in(&ctx, tx, &member).await
}
