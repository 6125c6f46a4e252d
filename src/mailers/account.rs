//! The mail about an account: each message has one link to follow.

use loco_rs::{app::AppContext, mailer::Mailer};
use serde::Serialize;

use crate::{
    context::ContextExt,
    error::Result,
    models::{
        account_tokens::Purpose,
        members::{self, AccountMail, AccountMailKind},
    },
};

#[derive(Serialize)]
struct Wording {
    subject: &'static str,
    reason: &'static str,
    action: &'static str,
}

const CONFIRMATION: Wording = Wording {
    subject: "Confirmá tu cuenta de VALKA",
    reason: "Te falta un paso para empezar a entrenar: confirmá que este e-mail es tuyo.",
    action: "Confirmar mi cuenta",
};
const ALREADY_REGISTERED: Wording = Wording {
    subject: "Ya tenés una cuenta en VALKA",
    reason: "Tu cuenta ya está confirmada, así que podés iniciar sesión. Si no recordás tu contraseña, elegí una nueva.",
    action: "Elegir una contraseña nueva",
};
const PASSWORD_RESET: Wording = Wording {
    subject: "Restablecé tu contraseña de VALKA",
    reason: "Recibimos un pedido para cambiar tu contraseña.",
    action: "Elegir una contraseña nueva",
};
const EMAIL_CHANGE: Wording = Wording {
    subject: "Confirmá tu nuevo e-mail en VALKA",
    reason: "Pediste usar esta dirección en tu cuenta. El cambio se hace cuando la confirmes.",
    action: "Confirmar mi nuevo e-mail",
};

#[derive(Serialize)]
struct Letter<'a> {
    name: &'a str,
    wording: &'a Wording,
    link: String,
    hours: i64,
}

pub struct AccountMailer;

impl Mailer for AccountMailer {}

impl AccountMailer {
    pub async fn send(ctx: &AppContext, mail: AccountMail) -> Result<()> {
        let tx = ctx.begin().await?;
        let member = members::find(&tx, mail.member_id).await?;
        let mut recipient = member.email;
        let (wording, purpose, detail) = match mail.kind {
            AccountMailKind::Confirmation { .. } if member.activated_at.is_some() => {
                (ALREADY_REGISTERED, Purpose::PasswordReset, None)
            }
            AccountMailKind::Confirmation { return_to } => {
                (CONFIRMATION, Purpose::Confirmation, return_to)
            }
            AccountMailKind::PasswordReset => (PASSWORD_RESET, Purpose::PasswordReset, None),
            AccountMailKind::EmailChange { new_email } => {
                recipient.clone_from(&new_email);
                (EMAIL_CHANGE, Purpose::EmailChange, Some(new_email))
            }
        };
        let link = purpose
            .issue_link(&tx, &ctx.settings(), Some(member.id), detail)
            .await?;
        tx.commit().await?;
        let hours = purpose.lifetime().num_hours();
        let letter = Letter {
            name: &member.display_name,
            wording: &wording,
            link,
            hours,
        };
        super::deliver::<Self>(ctx, &recipient, wording.subject, "account", &letter).await
    }
}
