[% if is_mail %]
//! Sends the mail "[[ mail.snake | replace(from="_", to=" ") ]]".

use super::prelude::*;
use crate::{mailers::[[ mail.snake ]]::[[ mail.pascal ]]Mailer, models::[[ job.snake ]]::[[ job.pascal ]]};
[% else %]
//! Runs the job "[[ job.snake | replace(from="_", to=" ") ]]".

use super::prelude::*;
use crate::models::[[ job.snake ]]::[[ job.pascal ]];
[% endif %]

pub struct [[ job.pascal ]]Worker(AppContext);

#[async_trait]
impl BackgroundWorker<[[ job.pascal ]]> for [[ job.pascal ]]Worker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        [[ job.pascal ]]::NAME.to_owned()
    }

    async fn perform(&self, job: [[ job.pascal ]]) -> loco_rs::Result<()> {
        [% if is_mail %]
        Ok([[ mail.pascal ]]Mailer::send(&self.0, job).await?)
        [% else %]
        let tx = self.0.begin().await?;
        job.run(&tx).await?;
        Ok(tx.commit().await?)
        [% endif %]
    }
}
