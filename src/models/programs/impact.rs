//! How many athletes an edit to a program would touch.

use crate::models::{attempts, completions, prelude::*};

pub struct Impact {
    /// Those who are doing the program now.
    pub athletes: u64,
    /// Those of them who have one of the sessions still to do.
    pub pending: u64,
}

impl Impact {
    pub async fn of(
        db: &impl ConnectionTrait,
        program_id: i64,
        session_ids: &[i64],
    ) -> Result<Self> {
        let under_way = attempts::active().filter(attempts::Column::ProgramId.eq(program_id));
        let attempt_ids = under_way.clone().select_only().column(attempts::Column::Id);
        let done_by_attempt: Vec<i64> = completions::Entity::find()
            .filter(completions::Column::AttemptId.in_subquery(attempt_ids.into_query()))
            .filter(completions::Column::SessionId.is_in(session_ids.to_vec()))
            .select_only()
            .column_as(completions::Column::Id.count(), "done")
            .group_by(completions::Column::AttemptId)
            .into_tuple()
            .all(db)
            .await?;
        let athletes = under_way.count(db).await?;
        let through = done_by_attempt
            .iter()
            .filter(|&&done| done == session_ids.len() as i64);
        let pending = match session_ids {
            [] => 0,
            _ => athletes.saturating_sub(through.count() as u64),
        };
        Ok(Self { athletes, pending })
    }
}
