//! Sends what Loco's `Mailer::mail` has queued, in the place of Loco's own worker.

use loco_rs::mailer::{Email, Mailer, MailerWorker};

use super::prelude::*;
use crate::mailers;

pub struct QueuedMailWorker(AppContext);

impl Mailer for QueuedMailWorker {}

#[async_trait]
impl BackgroundWorker<Email> for QueuedMailWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        MailerWorker::class_name()
    }

    async fn perform(&self, email: Email) -> loco_rs::Result<()> {
        Ok(mailers::send::<Self>(&self.0, email).await?)
    }
}
