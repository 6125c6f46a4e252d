//! Finishes the attempts that have nothing left to do, and awards the badges that follow.

use sea_orm::Statement;
use serde::{Deserialize, Serialize};
use valka_domain::badge::Badge;

use super::{Column, Entity, active};
use crate::models::{members, outbox::Job, prelude::*};

/// No attempt finishes with fewer completions than both the declared and the written number of
/// sessions, and no badge is earned twice. `$2` is the number of badges.
const MAY_CHANGE_ANYTHING: &str = "SELECT 1 FROM (
    SELECT weeks * sessions_per_week AS declared,
        (SELECT count(*) FROM program_sessions WHERE program_id = programs.id) AS written,
        (SELECT count(*) FROM completions WHERE attempt_id = attempts.id) AS done,
        (SELECT count(*) FROM earned_badges WHERE member_id = attempts.member_id) AS badges
    FROM attempts JOIN programs ON programs.id = attempts.program_id WHERE attempts.id = $1
) AS counts WHERE done >= declared OR done >= written OR badges < $2";

/// Follows each completion.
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
    /// Most checks change nothing, and those are told from the rest without waiting to write.
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let values = [self.attempt_id.into(), (Badge::ALL.len() as i64).into()];
        let backend = ctx.db.get_database_backend();
        let question = Statement::from_sql_and_values(backend, MAY_CHANGE_ANYTHING, values);
        if ctx.db.query_one_raw(question).await?.is_none() {
            return Ok(());
        }
        let tx = ctx.begin().await?;
        self.apply(&tx).await?;
        tx.commit().await
    }

    async fn apply(&self, tx: &Transaction) -> Result<()> {
        let member = members::lock(tx, self.member_id).await?;
        let attempt = Entity::find_by_id(self.attempt_id).one(tx).await?;
        // One that was left is checked too: its last session may have arrived late.
        if let Some(attempt) = attempt.filter(|one| !one.is_completed()) {
            let standing = attempt.standing(tx).await?;
            if standing.is_finished() {
                standing.end(tx).await?;
            }
        }
        member.award_badges(tx).await
    }
}

/// Follows an edit that shortens a program, which can finish it for those enrolled.
#[derive(Serialize, Deserialize)]
pub struct CheckProgram {
    pub program_id: i64,
}

impl Job for CheckProgram {
    const NAME: &'static str = "check_program";
}

impl CheckProgram {
    pub async fn run(&self, tx: &Transaction) -> Result<()> {
        for attempt in active()
            .filter(Column::ProgramId.eq(self.program_id))
            .all(tx)
            .await?
        {
            tx.enqueue(&CheckAttempt {
                member_id: attempt.member_id,
                attempt_id: attempt.id,
            })
            .await?;
        }
        Ok(())
    }
}
