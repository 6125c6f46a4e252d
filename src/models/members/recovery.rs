//! Confirming an address and resetting a password, each through a mailed link.

use serde::{Deserialize, Serialize};
use valka_domain::account::Email;

use super::{ActiveModel, PasswordHash, find_by_email};
use crate::{
    models::{account_tokens::Purpose, notifications::about, prelude::*},
    queue::outbox::{Job, Lane},
    settings::Settings,
};

/// The worker makes the link's token, so that the outbox never holds one.
#[derive(Serialize, Deserialize)]
pub struct AccountMail {
    pub member_id: Uuid,
    pub kind: AccountMailKind,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountMailKind {
    Confirmation {
        return_to: Option<String>,
    },
    PasswordReset,
    /// Goes to the new address.
    EmailChange {
        new_email: String,
    },
    /// For someone whom an admin added from a list.
    Welcome,
}

impl Job for AccountMail {
    const NAME: &'static str = "account_mail";
    const LANE: Lane = Lane::Mail;

    fn member_id(&self) -> Option<Uuid> {
        Some(self.member_id)
    }
}

/// Does nothing, and says nothing, for an unknown address.
pub async fn request_mail(tx: &Transaction, email: &Email, kind: AccountMailKind) -> Result<()> {
    if let Some(member) = find_by_email(tx, email).await? {
        tx.enqueue(&AccountMail {
            member_id: member.id,
            kind,
        })
        .await?;
    }
    Ok(())
}

/// Gives the member, and the path at which they signed up.
pub async fn confirm(tx: &Transaction, token: &str) -> Result<(Member, Option<String>)> {
    let link = Purpose::Confirmation.redeem(tx, token).await?;
    Ok((link.member(tx).await?.activate(tx).await?, link.detail))
}

/// Takes a reset link or a welcome. Following it proves the address too.
pub async fn reset_password(
    tx: &Transaction,
    token: &str,
    password: PasswordHash,
) -> Result<Member> {
    let purpose = match Purpose::Welcome.find(tx, token, tx.now).await? {
        Some(_) => Purpose::Welcome,
        None => Purpose::PasswordReset,
    };
    let member = purpose.redeem(tx, token).await?.member(tx).await?;
    member
        .change_password(tx, password)
        .await?
        .activate(tx)
        .await
}

impl Member {
    async fn activate(&self, tx: &Transaction) -> Result<Member> {
        let activated_at = Set(self.activated_at.or(Some(tx.now)));
        let activated = ActiveModel {
            id: Set(self.id),
            activated_at,
            ..Default::default()
        };
        let member = activated.update(tx).await?;
        if self.activated_at.is_none() {
            member.start_invited_program(tx).await?;
            about::accounts::arrived(tx, &member).await?;
        }
        Ok(member)
    }
}

/// A password reset link to hand over in person, and when it expires. It replaces earlier ones.
pub async fn issue_reset_link(
    tx: &Transaction,
    settings: &Settings,
    id: Uuid,
) -> Result<(String, DateTime<Utc>)> {
    let member = super::lock(tx, id).await?;
    let reset = Purpose::PasswordReset;
    for earlier in [reset, Purpose::Welcome] {
        earlier.revoke(tx, Some(member.id)).await?;
    }
    let url = reset
        .issue_link(tx, settings, Some(member.id), None)
        .await?;
    Ok((url, tx.now + reset.lifetime()))
}
