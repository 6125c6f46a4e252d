//! Gets the assistant's replies, and deletes what the chat may no longer keep.

use loco_rs::bgworker::Queue;

use super::prelude::*;
use crate::models::chat::{AnswerTurn, ForgetChats};

pub async fn register(ctx: &AppContext, queue: &Queue) -> loco_rs::Result<()> {
    queue.register(ReplyWorker::build(ctx)).await?;
    queue.register(RetentionWorker::build(ctx)).await
}

struct ReplyWorker(AppContext);

#[async_trait]
impl BackgroundWorker<AnswerTurn> for ReplyWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        AnswerTurn::NAME.to_owned()
    }

    async fn perform(&self, job: AnswerTurn) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}

struct RetentionWorker(AppContext);

#[async_trait]
impl BackgroundWorker<ForgetChats> for RetentionWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        ForgetChats::NAME.to_owned()
    }

    async fn perform(&self, job: ForgetChats) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}
