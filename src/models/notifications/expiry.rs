//! Deletes old notifications, a slice in each transaction.

use serde::{Deserialize, Serialize};
use valka_domain::notification::KEPT_DAYS;

use super::{Column, Entity};
use crate::{models::prelude::*, queue::outbox::Job};

const SLICE: u64 = 500;

#[derive(Serialize, Deserialize)]
pub struct ForgetNotifications;

impl Job for ForgetNotifications {
    const NAME: &'static str = "forget_notifications";
}

impl ForgetNotifications {
    /// Leaves what does not fit to another job.
    pub async fn run(&self, tx: &Transaction) -> Result<()> {
        let old = Entity::find()
            .filter(Column::CreatedAt.lt(tx.now - TimeDelta::days(KEPT_DAYS)))
            .select_only()
            .column(Column::Id)
            .limit(SLICE);
        let slice = Entity::delete_many().filter(Column::Id.in_subquery(old.into_query()));
        if slice.exec(tx).await?.rows_affected == SLICE {
            tx.enqueue(self).await?;
        }
        Ok(())
    }
}
