//! The background workers. Each only hands its job to a model or a mailer, and may run twice.

mod account_mail;
mod announcement_fan_out;
mod athlete_check;
mod attempt_check;
mod chat;
mod class_reminders;
mod daily_backup;
mod decision_mail;
mod history_slices;
mod housekeeping;
mod notification_delivery;
mod notifications;
mod points;
mod queued_mail;
mod relinking;
mod running;
pub mod schedule;
mod timetable;

use loco_rs::bgworker::Queue;
use prelude::*;
pub use running::{Running, start, start_unless_running};

mod prelude {
    pub use async_trait::async_trait;
    pub use loco_rs::{app::AppContext, bgworker::BackgroundWorker};

    pub use crate::{context::ContextExt, models::outbox::Job};
}

pub async fn register(ctx: &AppContext, queue: &Queue) -> loco_rs::Result<()> {
    queue
        .register(queued_mail::QueuedMailWorker::build(ctx))
        .await?;
    queue
        .register(account_mail::AccountMailWorker::build(ctx))
        .await?;
    queue
        .register(announcement_fan_out::FanOutWorker::build(ctx))
        .await?;
    queue
        .register(athlete_check::AthleteCheckWorker::build(ctx))
        .await?;
    queue
        .register(attempt_check::AttemptCheckWorker::build(ctx))
        .await?;
    queue
        .register(class_reminders::ClassRemindersWorker::build(ctx))
        .await?;
    queue
        .register(decision_mail::DecisionMailWorker::build(ctx))
        .await?;
    queue
        .register(history_slices::FinishHistoryWorker::build(ctx))
        .await?;
    queue
        .register(housekeeping::HousekeepingWorker::build(ctx))
        .await?;
    queue
        .register(notification_delivery::NotificationDeliveryWorker::build(
            ctx,
        ))
        .await?;
    queue.register(points::PointsWorker::build(ctx)).await?;
    queue
        .register(relinking::RelinkingWorker::build(ctx))
        .await?;
    notifications::register(ctx, queue).await?;
    queue
        .register(timetable::TimetableWorker::build(ctx))
        .await?;
    chat::register(ctx, queue).await
}
