//! Deletes what has expired.

use super::prelude::*;
use crate::maintenance::housekeeping::Housekeeping;

pub struct HousekeepingWorker(AppContext);

#[async_trait]
impl BackgroundWorker<Housekeeping> for HousekeepingWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        Housekeeping::NAME.to_owned()
    }

    async fn perform(&self, job: Housekeeping) -> loco_rs::Result<()> {
        let tx = self.0.begin().await?;
        job.run(&tx).await?;
        Ok(tx.commit().await?)
    }
}
