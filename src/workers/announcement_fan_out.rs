//! Tells an announcement's audience, or takes a withdrawn one back.

use super::prelude::*;
use crate::models::announcements::FanOut;

pub struct FanOutWorker(AppContext);

#[async_trait]
impl BackgroundWorker<FanOut> for FanOutWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        FanOut::NAME.to_owned()
    }

    async fn perform(&self, job: FanOut) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}
