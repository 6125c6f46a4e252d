//! The job "[[ job.snake | replace(from="_", to=" ") ]]".

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::queue::outbox::Job;

/// Its fields are stored, so they hold ids and never a secret.
#[derive(Serialize, Deserialize)]
pub struct [[ job.pascal ]] {}

impl Job for [[ job.pascal ]] {
    const NAME: &'static str = "[[ job.snake ]]";
}

impl [[ job.pascal ]] {
    /// It may run twice, and the second time must change nothing.
    pub async fn run(&self, tx: &Transaction) -> Result<()> {
        tracing::info!(job = Self::NAME, at = %tx.now, "ran");
        Ok(())
    }
}
