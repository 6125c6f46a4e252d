//! Where in each program people drop out, and the reasons that they give.

use std::{cmp::Reverse, collections::HashMap};

use valka_domain::{
    coaching::{self, AttemptEnd, DropOutWeek, Outcome},
    survey::LeaveReason,
};

use super::{batch_after, reaches};
use crate::models::{
    attempts, leave_surveys,
    prelude::*,
    programs::{self, Program},
};

/// Older attempts followed a program that has probably changed since.
const LOOK_BACK: TimeDelta = TimeDelta::days(365);

#[derive(Clone)]
pub struct ProgramDropOuts {
    pub program: Program,
    pub started: usize,
    pub finished: usize,
    pub weeks: Vec<DropOutWeek>,
    /// Most given first.
    pub reasons: Vec<(LeaveReason, i64)>,
}

/// The programs that someone started in the last year, most started first.
pub async fn drop_outs(
    db: &impl ConnectionTrait,
    now: DateTime<Utc>,
) -> Result<Vec<ProgramDropOuts>> {
    let mut ends_by_program = ends_by_program(db, now).await?;
    let reasons = reasons(db, now).await?;
    let programs = programs::Entity::find().filter(programs::Column::ArchivedAt.is_null());
    let programs = programs.order_by_asc(programs::Column::Id).all(db).await?;

    let mut found = Vec::new();
    for program in programs {
        let ends = ends_by_program.remove(&program.id).unwrap_or_default();
        let given = reasons
            .iter()
            .filter(|(program_id, ..)| *program_id == program.id);
        found.push(ProgramDropOuts {
            started: ends.len(),
            finished: ends
                .iter()
                .filter(|end| end.outcome == Outcome::Finished)
                .count(),
            weeks: coaching::drop_outs(program.length(), &ends),
            reasons: given.map(|(_, reason, count)| (**reason, *count)).collect(),
            program,
        });
    }
    found.retain(|program| program.started > 0);
    found.sort_by_key(|program| Reverse(program.started));
    Ok(found)
}

async fn ends_by_program(
    db: &impl ConnectionTrait,
    now: DateTime<Utc>,
) -> Result<HashMap<i64, Vec<AttemptEnd>>> {
    let mut ends: HashMap<i64, Vec<AttemptEnd>> = HashMap::new();
    let mut last_id = None;
    loop {
        let mut batch = batch_after::<attempts::Entity>(db, attempts::Column::Id, last_id).await?;
        let Some(last) = batch.last() else {
            return Ok(ends);
        };
        last_id = Some(last.id);
        // Not in the query, where it could lead the database away from the order of the ids.
        batch.retain(|attempt| attempt.started_at >= now - LOOK_BACK);
        let reaches = reaches(db, batch.iter().map(|attempt| attempt.id).collect()).await?;
        for attempt in &batch {
            let reach = reaches.get(&attempt.id).copied().unwrap_or_default();
            let last_seen = reach
                .last_trained
                .unwrap_or(attempt.started_at.date_naive());
            ends.entry(attempt.program_id)
                .or_default()
                .push(AttemptEnd {
                    outcome: Outcome::of(
                        *attempt.status,
                        (now.date_naive() - last_seen).num_days(),
                    ),
                    completed_sessions: reach.completed,
                });
        }
    }
}

async fn reasons(
    db: &impl ConnectionTrait,
    now: DateTime<Utc>,
) -> Result<Vec<(i64, Coded<LeaveReason>, i64)>> {
    use leave_surveys::Column::{Id, ProgramId, Reason};
    Ok(leave_surveys::Entity::find()
        .inner_join(attempts::Entity)
        .filter(attempts::Column::StartedAt.gte(now - LOOK_BACK))
        .select_only()
        .columns([ProgramId, Reason])
        .column_as(Id.count(), "count")
        .group_by(ProgramId)
        .group_by(Reason)
        .order_by_desc(Id.count())
        .order_by_asc(Reason)
        .into_tuple()
        .all(db)
        .await?)
}
