//! How far each of a member's attempts got.

use std::collections::HashMap;

use crate::models::{attempts::Attempt, completions, prelude::*};

pub struct AttemptResult {
    pub attempt: Attempt,
    pub completed_sessions: i64,
    /// Calendar days from start to end, both counted. `None` while it lasts.
    pub days: Option<i64>,
}

impl Member {
    /// Newest first.
    pub async fn attempt_results(&self, db: &impl ConnectionTrait) -> Result<Vec<AttemptResult>> {
        let counts: Vec<(i64, i64)> = completions::Entity::find()
            .filter(completions::Column::MemberId.eq(self.id))
            .select_only()
            .column(completions::Column::AttemptId)
            .column_as(completions::Column::Id.count(), "sessions")
            .group_by(completions::Column::AttemptId)
            .into_tuple()
            .all(db)
            .await?;
        let counts: HashMap<_, _> = counts.into_iter().collect();
        let results = self.attempts(db).await?.into_iter().rev().map(|attempt| {
            let days_until =
                |end| (self.date_at(end) - self.date_at(attempt.started_at)).num_days() + 1;
            AttemptResult {
                completed_sessions: counts.get(&attempt.id).copied().unwrap_or(0),
                days: attempt.ended_at.map(days_until),
                attempt,
            }
        });
        Ok(results.collect())
    }
}
