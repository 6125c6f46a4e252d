//! Leaving a program.

use valka_domain::survey::LeaveAnswers;

use crate::models::{attempts::Standing, leave_surveys, members, prelude::*};

impl Member {
    pub async fn leave(
        &self,
        tx: &Transaction,
        enrollment_id: i64,
        answers: LeaveAnswers,
    ) -> Result<Standing> {
        members::lock(tx, self.id).await?;
        let attempt = self.find_active_attempt(tx, enrollment_id).await?;
        leave_surveys::record(tx, &attempt, answers).await?;
        attempt.standing(tx).await?.close(tx).await
    }
}
