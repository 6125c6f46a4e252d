//! Writes the weekly classes ahead.

use super::prelude::*;
use crate::models::classes::UpkeepTimetable;

pub struct TimetableWorker(AppContext);

#[async_trait]
impl BackgroundWorker<UpkeepTimetable> for TimetableWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        UpkeepTimetable::NAME.to_owned()
    }

    async fn perform(&self, job: UpkeepTimetable) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}
