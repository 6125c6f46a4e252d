//! Reminds those who are booked in a class that is about to start.

use super::prelude::*;
use crate::models::bookings::RemindOfClasses;

pub struct ClassRemindersWorker(AppContext);

#[async_trait]
impl BackgroundWorker<RemindOfClasses> for ClassRemindersWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        RemindOfClasses::NAME.to_owned()
    }

    async fn perform(&self, job: RemindOfClasses) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}
