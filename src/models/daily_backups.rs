//! How the daily backups are going. The archives themselves are `maintenance::backup`'s.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::db::shared_values;

const OUTCOME: &str = "daily_backup";
const LAST_TRY: &str = "daily_backup_try";

#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    /// Of the newest archive that was verified.
    pub made_at: Option<DateTime<Utc>>,
    /// Of the last try.
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    NoRoom,
    NotWritten,
    /// The archive is in the folder, and not in the bucket.
    NotCopied,
}

impl Outcome {
    pub async fn last(db: &impl ConnectionTrait) -> Result<Self> {
        let stored = shared_values::get(db, OUTCOME).await?;
        let read = stored.map(|json| serde_json::from_str(&json)).transpose();
        Ok(read.map_err(Error::internal)?.unwrap_or_default())
    }

    pub async fn save(&self, tx: &Transaction) -> Result<()> {
        let json = serde_json::to_string(self).map_err(Error::internal)?;
        shared_values::set(tx, OUTCOME, json).await
    }
}

/// Of all the processes that ask in one hour, one is told `true`.
pub async fn claim_try(tx: &Transaction) -> Result<bool> {
    let hour = tx.now.format("%Y-%m-%dT%H").to_string();
    shared_values::set_unless(tx, LAST_TRY, hour.clone(), [hour]).await
}
