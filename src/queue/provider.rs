//! Loco's queue interface, which `perform_later` and `cargo loco jobs` use.

use std::{
    sync::{Arc, PoisonError},
    time::Duration,
};

use async_trait::async_trait;
use futures_util::future::join_all;
use loco_rs::{
    Error, Result,
    bgworker::{Job, JobHandler, JobStatus, QueueProvider},
};
use serde_json::Value;

use super::{
    OutboxQueue,
    outbox::{self, Lane, OutboxJob, Selection},
};
use crate::context::ContextExt;

/// A job that takes longer to end after a stop is dropped, and runs again at the next start.
const GRACE: Duration = Duration::from_secs(10);

#[async_trait]
impl QueueProvider for OutboxQueue {
    async fn enqueue(
        &self,
        class: String,
        queue: Option<String>,
        args: Value,
        _tags: Option<Vec<String>>,
        _priority: Option<i32>,
    ) -> Result<Option<String>> {
        let lane = if queue.as_deref() == Some("mailer") {
            Lane::Mail
        } else {
            Lane::Default
        };
        let tx = self.ctx.begin().await?;
        let id = outbox::add(&tx, &class, lane, args, None, tx.now).await?;
        tx.commit().await?;
        Ok(Some(id.to_string()))
    }

    async fn register_handler(&self, name: String, handler: JobHandler) -> Result<()> {
        self.handlers
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(name, Arc::new(handler));
        Ok(())
    }

    async fn run(&self, _tags: Vec<String>) -> Result<()> {
        let working = async {
            match &self.relay {
                Some(relay) => self.run_sidekiq(relay).await,
                None => drop(join_all(Lane::ALL.map(|lane| self.run_lane(lane))).await),
            }
        };
        let grace_ended = async {
            self.stopping.cancelled().await;
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            () = self.renewing_leases(working) => {}
            () = grace_ended => tracing::warn!("some jobs were left unfinished; they run again at the next start"),
        }
        Ok(())
    }

    /// A migration creates the table.
    async fn setup(&self) -> Result<()> {
        Ok(())
    }

    async fn clear(&self) -> Result<()> {
        self.discard(Selection::default()).await
    }

    async fn ping(&self) -> Result<()> {
        if let Some(relay) = &self.relay {
            relay.ping().await?;
        }
        Ok(self.ctx.db.ping().await?)
    }

    async fn get_jobs(
        &self,
        status: Option<&Vec<JobStatus>>,
        age_days: Option<i64>,
    ) -> Result<Vec<Job>> {
        let jobs = self.selection(status, age_days).all(&self.ctx.db).await?;
        Ok(jobs.into_iter().map(describe).collect())
    }

    async fn cancel_jobs_by_name(&self, name: &str) -> Result<()> {
        self.discard(Selection {
            name: Some(name.to_owned()),
            ..Selection::default()
        })
        .await
    }

    async fn clear_by_status(&self, status: Vec<JobStatus>) -> Result<()> {
        self.discard(self.selection(Some(&status), None)).await
    }

    async fn clear_jobs_older_than(
        &self,
        age_days: i64,
        status: Option<&Vec<JobStatus>>,
    ) -> Result<()> {
        self.discard(self.selection(status, Some(age_days))).await
    }

    /// A job whose runner died is due again as soon as its lease lapses.
    async fn requeue(&self, _age_minutes: &i64) -> Result<()> {
        Ok(())
    }

    async fn retry_failed(&self, id: Option<&str>) -> Result<u64> {
        let id = id
            .map(str::parse)
            .transpose()
            .map_err(|_| Error::string("a job's id is a number"))?;
        let tx = self.ctx.begin().await?;
        let retried = outbox::retry_failed(&tx, id).await?;
        tx.commit().await?;
        Ok(retried)
    }

    fn describe(&self) -> String {
        let carrier = self.relay.as_ref().map_or("", |_| " and Sidekiq");
        format!("outbox{carrier}")
    }

    fn shutdown(&self) -> Result<()> {
        self.stopping.cancel();
        // Each worker holds the context, which holds this queue.
        self.handlers
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .clear();
        Ok(())
    }
}

impl OutboxQueue {
    fn selection(&self, status: Option<&Vec<JobStatus>>, age_days: Option<i64>) -> Selection {
        let excludes = |wanted| status.is_some_and(|listed| !listed.contains(&wanted));
        Selection {
            name: None,
            created_before: age_days.map(|days| self.ctx.now() - chrono::TimeDelta::days(days)),
            except_waiting: excludes(JobStatus::Queued),
            except_failed: excludes(JobStatus::Failed),
        }
    }

    async fn discard(&self, selection: Selection) -> Result<()> {
        let tx = self.ctx.begin().await?;
        selection.delete(&tx).await?;
        Ok(tx.commit().await?)
    }
}

fn describe(job: OutboxJob) -> Job {
    Job {
        id: job.id.to_string(),
        name: job.name,
        data: job.arguments.0,
        status: if job.due_at.is_some() {
            JobStatus::Queued
        } else {
            JobStatus::Failed
        },
        run_at: job.due_at.unwrap_or(job.created_at),
        interval: None,
        created_at: Some(job.created_at),
        updated_at: None,
        tags: None,
        priority: 0,
    }
}
