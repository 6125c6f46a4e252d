//! Sees whether an edit finished a program for anyone enrolled.

use super::prelude::*;
use crate::models::attempts::CheckProgram;

pub struct ProgramCheckWorker(AppContext);

#[async_trait]
impl BackgroundWorker<CheckProgram> for ProgramCheckWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        CheckProgram::NAME.to_owned()
    }

    async fn perform(&self, job: CheckProgram) -> loco_rs::Result<()> {
        let tx = self.0.begin().await?;
        job.run(&tx).await?;
        Ok(tx.commit().await?)
    }
}
