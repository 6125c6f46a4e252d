//! The hourly deletion of what has expired, and the return of new adults' photos.

use serde::{Deserialize, Serialize};

use crate::{
    models::{
        account_tokens,
        attendances::guests,
        audit, avatars, logins, members,
        notifications::{ForgetNotifications, reminders},
        prelude::*,
        rate_limits, retry_keys,
    },
    queue::outbox::Job,
};

/// An address that nobody confirms was perhaps never its owner's to give.
const UNCONFIRMED_LIFETIME: TimeDelta = TimeDelta::days(7);

#[derive(Serialize, Deserialize)]
pub struct Housekeeping;

impl Job for Housekeeping {
    const NAME: &'static str = "housekeeping";
}

impl Housekeeping {
    pub async fn run(&self, tx: &Transaction) -> Result<()> {
        logins::delete_expired(tx).await?;
        account_tokens::delete_expired(tx).await?;
        rate_limits::delete_expired(tx).await?;
        retry_keys::delete_expired(tx).await?;
        audit::delete_expired(tx).await?;
        guests::delete_expired(tx).await?;
        ForgetNotifications.run(tx).await?;
        reminders::recall_from_future(tx).await?;
        avatars::restore_for_new_adults(tx).await?;
        members::Entity::delete_many()
            .filter(members::Column::ActivatedAt.is_null())
            .filter(members::Column::SuspendedAt.is_null())
            .filter(members::Column::CreatedAt.lt(tx.now - UNCONFIRMED_LIFETIME))
            .exec(tx)
            .await?;
        Ok(())
    }
}
