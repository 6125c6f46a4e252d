//! Sees whether a completion or a finished program earned a badge.

use super::prelude::*;
use crate::models::attempts::CheckAttempt;

pub struct AttemptCheckWorker(AppContext);

#[async_trait]
impl BackgroundWorker<CheckAttempt> for AttemptCheckWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        CheckAttempt::NAME.to_owned()
    }

    async fn perform(&self, job: CheckAttempt) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}
