//! The one list of the jobs that recur.

use std::time::Duration;

use loco_rs::app::AppContext;

use crate::{
    context::ContextExt,
    error::Result,
    maintenance::housekeeping::Housekeeping,
    models::notifications::reminders::SendTrainingReminders,
    models::{bookings::RemindOfClasses, chat::ForgetChats, classes::UpkeepTimetable, logins},
    queries::coaching::CheckAthletes,
    queue::schedule::{Every, Recurring},
};

const CHECK_EVERY: Duration = Duration::from_secs(60);

fn recurring_jobs() -> Vec<Recurring> {
    vec![
        Every::Hour.run(&Housekeeping),
        Every::Hour.run(&ForgetChats),
        Every::Hour.run(&UpkeepTimetable),
        Every::Minute.run(&CheckAthletes),
        Every::Minute.run(&RemindOfClasses),
        Every::Minute.run(&SendTrainingReminders),
    ]
}

pub async fn enqueue_due(ctx: &AppContext) -> Result<()> {
    let tx = ctx.begin().await?;
    for job in recurring_jobs() {
        job.enqueue_if_due(&tx).await?;
    }
    tx.commit().await
}

pub(super) async fn run_scheduler(ctx: AppContext) {
    loop {
        if let Err(cause) = ctx.within_deadline(enqueue_due(&ctx)).await {
            tracing::error!(%cause, "cannot add the scheduled jobs");
        }
        // Not a job, because each process has its own to save.
        if let Err(cause) = ctx.within_deadline(logins::uses::save(&ctx)).await {
            tracing::error!(%cause, "cannot save when logins were used");
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}
