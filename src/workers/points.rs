//! Awards a completion's points.

use super::prelude::*;
use crate::models::points::AwardPoints;

pub struct PointsWorker(AppContext);

#[async_trait]
impl BackgroundWorker<AwardPoints> for PointsWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        AwardPoints::NAME.to_owned()
    }

    async fn perform(&self, job: AwardPoints) -> loco_rs::Result<()> {
        let tx = self.0.begin().await?;
        job.run(&tx).await?;
        Ok(tx.commit().await?)
    }
}
