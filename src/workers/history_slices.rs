//! Finishes a long change to a member's history that its request did not.

use super::prelude::*;
use crate::models::history_slices::FinishHistory;

pub struct FinishHistoryWorker(AppContext);

#[async_trait]
impl BackgroundWorker<FinishHistory> for FinishHistoryWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        FinishHistory::NAME.to_owned()
    }

    async fn perform(&self, job: FinishHistory) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}
