//! Reminds members to train, reads notes for pain, and deletes old notifications.

use loco_rs::bgworker::Queue;

use super::prelude::*;
use crate::models::notifications::{
    ForgetNotifications, about::training::CheckNote, reminders::SendTrainingReminders,
};

pub async fn register(ctx: &AppContext, queue: &Queue) -> loco_rs::Result<()> {
    queue.register(ReminderWorker::build(ctx)).await?;
    queue.register(NoteWorker::build(ctx)).await?;
    queue.register(ExpiryWorker::build(ctx)).await
}

struct ReminderWorker(AppContext);

#[async_trait]
impl BackgroundWorker<SendTrainingReminders> for ReminderWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        SendTrainingReminders::NAME.to_owned()
    }

    async fn perform(&self, job: SendTrainingReminders) -> loco_rs::Result<()> {
        let tx = self.0.begin().await?;
        job.run(&tx).await?;
        Ok(tx.commit().await?)
    }
}

struct NoteWorker(AppContext);

#[async_trait]
impl BackgroundWorker<CheckNote> for NoteWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        CheckNote::NAME.to_owned()
    }

    async fn perform(&self, job: CheckNote) -> loco_rs::Result<()> {
        Ok(job.run(&self.0).await?)
    }
}

struct ExpiryWorker(AppContext);

#[async_trait]
impl BackgroundWorker<ForgetNotifications> for ExpiryWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        ForgetNotifications::NAME.to_owned()
    }

    async fn perform(&self, job: ForgetNotifications) -> loco_rs::Result<()> {
        let tx = self.0.begin().await?;
        job.run(&tx).await?;
        Ok(tx.commit().await?)
    }
}
