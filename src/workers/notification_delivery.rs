//! Pushes and mails notifications.

use super::prelude::*;
use crate::{
    mailers::notification::NotificationMailer,
    models::notifications::delivery::{Channel, DeliverNotifications},
};

pub struct NotificationDeliveryWorker(AppContext);

#[async_trait]
impl BackgroundWorker<DeliverNotifications> for NotificationDeliveryWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        DeliverNotifications::NAME.to_owned()
    }

    async fn perform(&self, job: DeliverNotifications) -> loco_rs::Result<()> {
        let mut round = job.begin(&self.0).await?;
        match job.channel {
            Channel::Push => round.push(&self.0).await?,
            Channel::Mail => NotificationMailer::send_all(&self.0, &mut round).await,
        }
        Ok(round.finish(&self.0).await?)
    }
}
