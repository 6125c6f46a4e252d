//! Changing training days without starting over.

use valka_domain::schedule::TrainingDays;

use crate::models::{
    attempts::{self, Standing},
    members,
    prelude::*,
};

impl Member {
    pub async fn reschedule(
        &self,
        tx: &Transaction,
        enrollment_id: i64,
        days: TrainingDays,
    ) -> Result<Standing> {
        members::lock(tx, self.id).await?;
        let attempt = self.find_active_attempt(tx, enrollment_id).await?;
        let mut schedule = attempt.schedule;
        schedule.0.change(days, self.date_at(tx.now));
        let changed = attempts::ActiveModel {
            id: Set(attempt.id),
            schedule: Set(schedule),
            ..Default::default()
        };
        changed.update(tx).await?.standing(tx).await
    }
}
