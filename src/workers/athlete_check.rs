//! Keeps a large club's findings for the coach's view up to date.

use super::prelude::*;
use crate::queries::coaching::CheckAthletes;

pub struct AthleteCheckWorker(AppContext);

#[async_trait]
impl BackgroundWorker<CheckAthletes> for AthleteCheckWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        CheckAthletes::NAME.to_owned()
    }

    async fn perform(&self, job: CheckAthletes) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}
