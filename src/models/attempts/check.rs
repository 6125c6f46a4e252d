//! Awards the badges that follow from what happened in an attempt.

use serde::{Deserialize, Serialize};
use valka_domain::badge::Badge;

use super::Attempt;
use crate::{
    models::{badges, members, prelude::*},
    queue::outbox::Job,
};

/// Follows each completion and each finish.
#[derive(Serialize, Deserialize)]
pub struct CheckAttempt {
    pub member_id: Uuid,
    pub attempt_id: i64,
}

impl Job for CheckAttempt {
    const NAME: &'static str = "check_attempt";

    fn member_id(&self) -> Option<Uuid> {
        Some(self.member_id)
    }
}

impl CheckAttempt {
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            member_id: attempt.member_id,
            attempt_id: attempt.id,
        }
    }

    /// Most completions earn no badge, which is found out without waiting to write.
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let held = badges::Entity::find().filter(badges::Column::MemberId.eq(self.member_id));
        if held.count(&ctx.db).await? >= Badge::ALL.len() as u64 {
            return Ok(());
        }
        let member = members::find(&ctx.db, self.member_id).await?;
        if member.badges_owed(&ctx.db).await?.is_empty() {
            return Ok(());
        }
        let tx = ctx.begin().await?;
        let member = members::lock(&tx, self.member_id).await?;
        member.award_badges(&tx).await?;
        tx.commit().await
    }
}
