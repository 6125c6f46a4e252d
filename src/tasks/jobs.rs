//! Lists the jobs that fail, and tries again those that were given up on.

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::AppContext,
    task::{Task, TaskInfo, Tasks, Vars},
};

use super::arguments::{allow_only, option};
use crate::{
    context::ContextExt,
    maintenance::database,
    queue::outbox::{self, OutboxJob},
};

const MAX_LISTED: u64 = 1000;

pub fn register(tasks: &mut Tasks) {
    tasks.register(FailedJobs);
    tasks.register(RetryJobs);
}

struct FailedJobs;

#[async_trait]
impl Task for FailedJobs {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "failed_jobs".to_owned(),
            detail: "List the jobs whose last try failed".to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        allow_only(vars, &[])?;
        database::ensure_current(&ctx.db).await?;
        let (jobs, total) = outbox::failing(&ctx.db, MAX_LISTED).await?;
        if !jobs.is_empty() {
            println!("id\tname\ttries\tnext try\tlast error");
        }
        for job in &jobs {
            println!("{}", line_of(job));
        }
        if total > MAX_LISTED {
            println!("Only the oldest {MAX_LISTED} are listed.");
        }
        println!("Failed jobs: {total}");
        Ok(())
    }
}

/// Without the arguments: those of a mail sent through Loco hold its whole text.
fn line_of(job: &OutboxJob) -> String {
    let next_try = match job.due_at {
        Some(time) => time.format("%Y-%m-%d %H:%M:%S UTC").to_string(),
        None => "given up".to_owned(),
    };
    let error = job.last_error.as_deref().unwrap_or_default();
    let error = error.replace(char::is_control, " ");
    format!(
        "{}\t{}\t{}\t{next_try}\t{error}",
        job.id, job.name, job.tries
    )
}

struct RetryJobs;

#[async_trait]
impl Task for RetryJobs {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "retry_jobs".to_owned(),
            detail: "Try again the jobs that were given up on, or one of them: [id:ID]".to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        allow_only(vars, &["id"])?;
        let id = option(vars, "id", "a number", |id| id.parse().ok())?;
        database::ensure_current(&ctx.db).await?;
        let tx = ctx.begin().await?;
        let retried = outbox::retry_failed(&tx, id).await?;
        tx.commit().await?;
        if let (Some(id), 0) = (id, retried) {
            return Err(Error::Message(format!(
                "No job with id:{id} has been given up on. `valka task failed_jobs` lists them."
            )));
        }
        println!("Jobs that are due again: {retried}");
        Ok(())
    }
}
