//! The one way to write: a transaction that also carries the time and the jobs that it causes.

mod group_commit;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use chrono::{DateTime, Utc};
use loco_rs::app::SharedStore;
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr, ExecResult,
    QueryResult, Statement, TransactionTrait,
};
use tokio::sync::broadcast;

use super::cache::Caches;
use crate::{
    clock::Clock,
    deadline,
    error::{Error, Result},
};

/// A listener that falls further behind finds the rest in the outbox.
const JOB_CHANNEL_CAPACITY: usize = 1024;

/// Enough to find a job, and the workers for it.
#[derive(Clone, Copy)]
pub struct AddedJob {
    pub id: i64,
    pub lane: &'static str,
}

pub struct Writer {
    db: DatabaseConnection,
    group_commit: group_commit::GroupCommit,
    jobs_added: broadcast::Sender<AddedJob>,
    commit_limit: Duration,
}

impl Writer {
    /// `db` is [for writing](super::pool::for_writing). `commit_limit` is how long PostgreSQL may
    /// take to answer a commit.
    pub fn new(db: DatabaseConnection, commit_limit: Duration) -> Self {
        Self {
            db,
            group_commit: group_commit::GroupCommit::default(),
            jobs_added: broadcast::Sender::new(JOB_CHANNEL_CAPACITY),
            commit_limit,
        }
    }

    pub async fn begin(
        &self,
        clock: &Clock,
        shared_store: Arc<SharedStore>,
    ) -> Result<Transaction> {
        let db = &self.db;
        let scope = match db.get_database_backend() {
            DbBackend::Sqlite => Scope::WriteLock(self.group_commit.take(db).await?),
            _ => Scope::Own(db.begin().await?, self.commit_limit),
        };
        Ok(Transaction {
            scope,
            now: clock.now(),
            shared_store,
            jobs: Mutex::default(),
            jobs_added: self.jobs_added.clone(),
        })
    }

    /// Nothing can be written afterwards.
    pub async fn close(&self) -> Result<()> {
        Ok(self.db.close_by_ref().await?)
    }

    /// Each job that this process commits from now on.
    pub fn jobs_added(&self) -> broadcast::Receiver<AddedJob> {
        self.jobs_added.subscribe()
    }
}

/// Rolls back when dropped without [`Self::commit`].
pub struct Transaction {
    scope: Scope,
    pub now: DateTime<Utc>,
    shared_store: Arc<SharedStore>,
    jobs: Mutex<Vec<AddedJob>>,
    jobs_added: broadcast::Sender<AddedJob>,
}

enum Scope {
    Own(DatabaseTransaction, Duration),
    WriteLock(group_commit::WriteLock),
}

impl Transaction {
    /// Returns once the change is on disk.
    pub async fn commit(self) -> Result<()> {
        let committing = async move {
            match self.scope {
                Scope::Own(own, limit) => {
                    let committing = async { Ok(own.commit().await?) };
                    deadline::within(limit, "the database", committing).await?;
                }
                Scope::WriteLock(turn) => turn.commit().await?,
            }
            for job in self
                .jobs
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner)
            {
                // It fails only when no worker is listening.
                let _ = self.jobs_added.send(job);
            }
            Ok(())
        };
        // In a task, because a request is dropped wherever it stands when its client goes away.
        tokio::spawn(committing).await.map_err(Error::internal)?
    }

    pub(crate) fn note_job(&self, job: AddedJob) {
        let mut jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        jobs.push(job);
    }

    fn connection(&self) -> &DatabaseTransaction {
        match &self.scope {
            Scope::Own(own, _) => own,
            Scope::WriteLock(turn) => turn.connection(),
        }
    }
}

impl Caches for Transaction {
    fn shared_store(&self) -> &SharedStore {
        &self.shared_store
    }
}

#[async_trait::async_trait]
impl ConnectionTrait for Transaction {
    fn get_database_backend(&self) -> DbBackend {
        self.connection().get_database_backend()
    }

    async fn execute_raw(&self, statement: Statement) -> Result<ExecResult, DbErr> {
        self.connection().execute_raw(statement).await
    }

    async fn execute_unprepared(&self, sql: &str) -> Result<ExecResult, DbErr> {
        self.connection().execute_unprepared(sql).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Result<Option<QueryResult>, DbErr> {
        self.connection().query_one_raw(statement).await
    }

    async fn query_all_raw(&self, statement: Statement) -> Result<Vec<QueryResult>, DbErr> {
        self.connection().query_all_raw(statement).await
    }
}
