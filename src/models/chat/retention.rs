//! The hourly deletion of old conversations and of past days' address keys.

use serde::{Deserialize, Serialize};

use super::{address_keys, conversations};
use crate::{models::prelude::*, queue::outbox::Job};

#[derive(Serialize, Deserialize)]
pub struct ForgetChats;

impl Job for ForgetChats {
    const NAME: &'static str = "forget_chats";
}

impl ForgetChats {
    /// A published answer is a copy with no tie to its conversation, so it stays.
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let retention = TimeDelta::days(ctx.settings().chat.retention_days.into());
        let tx = ctx.begin().await?;
        conversations::Entity::delete_many()
            .filter(conversations::Column::UpdatedAt.lte(tx.now - retention))
            .exec(&tx)
            .await?;
        address_keys::discard_past(&tx).await?;
        tx.commit().await
    }
}
