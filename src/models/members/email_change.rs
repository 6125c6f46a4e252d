//! Changes a member's e-mail address.

use valka_domain::account::Email;

use super::{AccountMail, AccountMailKind, ActiveModel, registration::free_unconfirmed};
use crate::{
    db::constraints::field_taken,
    models::{account_tokens::Purpose, prelude::*, rate_limits::RateLimit},
};

const EMAIL_CHANGES: RateLimit = RateLimit {
    name: "email_changes",
    max: 5,
    window: TimeDelta::hours(1),
};

impl Member {
    /// With a mail server the new address must be confirmed first, and only its owner learns
    /// whether it was taken.
    pub async fn request_email_change(&self, ctx: &AppContext, email: &Email) -> Result<()> {
        if email.as_str() == self.email {
            return Err(Error::invalid("email", "Ese ya es tu e-mail."));
        }
        EMAIL_CHANGES.hit(ctx, self.id).await?;
        let tx = ctx.begin().await?;
        if ctx.settings().mail_enabled() {
            Purpose::EmailChange.revoke(&tx, Some(self.id)).await?;
            let kind = AccountMailKind::EmailChange {
                new_email: email.as_str().to_owned(),
            };
            tx.enqueue(&AccountMail {
                member_id: self.id,
                kind,
            })
            .await?;
        } else {
            self.change_email(&tx, email.as_str()).await?;
        }
        tx.commit().await
    }

    async fn change_email(&self, tx: &Transaction, email: &str) -> Result<()> {
        free_unconfirmed(tx, email).await?;
        // A link in the old mailbox must no longer open the account.
        for purpose in [Purpose::Confirmation, Purpose::PasswordReset] {
            purpose.revoke(tx, Some(self.id)).await?;
        }
        let changed = ActiveModel {
            id: Set(self.id),
            email: Set(email.to_owned()),
            ..Default::default()
        };
        changed
            .update(tx)
            .await
            .map_err(|cause| field_taken(cause, "email", "Ya hay una cuenta con ese e-mail."))?;
        Ok(())
    }
}

pub async fn confirm_email_change(tx: &Transaction, token: &str) -> Result<()> {
    let link = Purpose::EmailChange.redeem(tx, token).await?;
    let member = link.member(tx).await?;
    let email = link
        .detail
        .ok_or_else(|| Error::internal("an e-mail change has no address"))?;
    member.change_email(tx, &email).await
}
