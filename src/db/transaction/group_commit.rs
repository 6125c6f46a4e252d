//! SQLite has one writer, and each commit waits for the disk. So writers take turns, and those who
//! were waiting together share one commit. A savepoint after each turn keeps them apart.

use std::sync::Arc;

use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, SqliteTransactionMode,
    TransactionOptions, TransactionTrait,
};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use crate::error::{Error, Result};

/// Waiting here is fair and holds no connection, unlike SQLite's busy loop.
#[derive(Default, Clone)]
pub struct GroupCommit(Arc<Mutex<Option<Group>>>);

pub struct WriteLock(OwnedMutexGuard<Option<Group>>);

struct Group {
    connection: DatabaseTransaction,
    /// Stays set when a turn is dropped, so that whoever comes next undoes its changes.
    turn_is_open: bool,
    /// Dropped without a value when the group is lost.
    committed: watch::Sender<bool>,
}

impl GroupCommit {
    pub async fn take(&self, db: &DatabaseConnection) -> Result<WriteLock> {
        let mut current = self.0.clone().lock_owned().await;
        if let Some(group) = current.as_mut()
            && let Err(cause) = group.undo_dropped_turn().await
        {
            // A full or failing disk makes SQLite roll back the whole transaction.
            tracing::error!(%cause, "a group of writes was lost");
            *current = None;
        }
        if current.is_none() {
            *current = Some(Group::open(db).await?);
            tokio::spawn(self.clone().commit_after_those_waiting());
        }
        if let Some(group) = current.as_mut() {
            group.turn_is_open = true;
        }
        Ok(WriteLock(current))
    }

    async fn commit_after_those_waiting(self) {
        let mut current = self.0.lock().await;
        if let Some(group) = current.take()
            && let Err(cause) = group.commit().await
        {
            tracing::error!(%cause, "a group of writes was lost");
        }
    }
}

impl WriteLock {
    pub fn connection(&self) -> &DatabaseTransaction {
        &self.0.as_ref().expect("a turn has its group").connection
    }

    pub async fn commit(mut self) -> Result<()> {
        let keep = "RELEASE kept; SAVEPOINT kept";
        self.connection().execute_unprepared(keep).await?;
        let group = self.0.as_mut().expect("a turn has its group");
        group.turn_is_open = false;
        let mut committed = group.committed.subscribe();
        drop(self);
        let outcome = committed.wait_for(|done| *done).await.map(drop);
        outcome.map_err(|_| Error::internal("the database did not commit"))
    }
}

impl Group {
    async fn open(db: &DatabaseConnection) -> Result<Self> {
        let options = TransactionOptions {
            sqlite_transaction_mode: Some(SqliteTransactionMode::Immediate),
            ..TransactionOptions::default()
        };
        let connection = db.begin_with_options(options).await?;
        connection.execute_unprepared("SAVEPOINT kept").await?;
        Ok(Self {
            connection,
            turn_is_open: false,
            committed: watch::Sender::new(false),
        })
    }

    async fn undo_dropped_turn(&mut self) -> Result<()> {
        if self.turn_is_open {
            let undo = "ROLLBACK TO kept";
            self.connection.execute_unprepared(undo).await?;
            self.turn_is_open = false;
        }
        Ok(())
    }

    async fn commit(mut self) -> Result<()> {
        self.undo_dropped_turn().await?;
        self.connection.commit().await?;
        self.committed.send_replace(true);
        Ok(())
    }
}
