//! Where in each program people drop out, and the reasons that they give.

use std::{cmp::Reverse, collections::HashMap};

use serde::{Deserialize, Serialize};
use valka_domain::{
    coaching::{self, AttemptEnd, DropOutWeek, Outcome},
    survey::LeaveReason,
};

use super::{Attendance, batch_after, progress_by_attempt};
use crate::models::{
    attempts::{self, Attempt},
    leave_surveys,
    prelude::*,
    programs::{self, Program},
};

/// Older attempts followed a program that has probably changed since.
const LOOK_BACK: TimeDelta = TimeDelta::days(365);

pub struct ProgramDropOuts {
    pub program: Program,
    pub counts: DropOutCounts,
}

#[derive(Serialize, Deserialize)]
pub struct DropOutCounts {
    program_id: i64,
    pub started: usize,
    pub finished: usize,
    pub weeks: Vec<DropOutWeek>,
    /// Most given first.
    pub reasons: Vec<(LeaveReason, i64)>,
}

/// Of the programs that someone started in the last year, most started first.
pub async fn count(db: &impl ConnectionTrait, now: DateTime<Utc>) -> Result<Vec<DropOutCounts>> {
    let ends_by_program = ends_by_program(db, now).await?;
    let reasons = reasons(db, now).await?;
    let mut found = Vec::new();
    for program in unarchived(db, ends_by_program.keys().copied().collect()).await? {
        let ends = &ends_by_program[&program.id];
        let finished = ends.iter().filter(|end| end.outcome == Outcome::Finished);
        let given = reasons.iter().filter(|(id, ..)| *id == program.id);
        found.push(DropOutCounts {
            program_id: program.id,
            started: ends.len(),
            finished: finished.count(),
            weeks: coaching::drop_outs(program.length(), ends),
            reasons: given.map(|(_, reason, count)| (**reason, *count)).collect(),
        });
    }
    found.sort_by_key(|counts| Reverse(counts.started));
    Ok(found)
}

/// Leaves out any that was archived or deleted since it was counted.
pub async fn with_programs(
    db: &impl ConnectionTrait,
    counts: Vec<DropOutCounts>,
) -> Result<Vec<ProgramDropOuts>> {
    let programs = unarchived(db, counts.iter().map(|it| it.program_id).collect()).await?;
    let found = counts.into_iter().filter_map(|counts| {
        let program = programs.iter().find(|it| it.id == counts.program_id)?;
        Some(ProgramDropOuts {
            program: program.clone(),
            counts,
        })
    });
    Ok(found.collect())
}

async fn unarchived(db: &impl ConnectionTrait, ids: Vec<i64>) -> Result<Vec<Program>> {
    Ok(programs::Entity::find()
        .filter(programs::Column::Id.is_in(ids))
        .filter(programs::Column::ArchivedAt.is_null())
        .order_by_asc(programs::Column::Id)
        .all(db)
        .await?)
}

async fn ends_by_program(
    db: &impl ConnectionTrait,
    now: DateTime<Utc>,
) -> Result<HashMap<i64, Vec<AttemptEnd>>> {
    let mut ends: HashMap<i64, Vec<AttemptEnd>> = HashMap::new();
    let today = now.date_naive();
    let mut last_id = None;
    loop {
        let mut batch = batch_after::<attempts::Entity>(db, attempts::Column::Id, last_id).await?;
        let Some(last) = batch.last() else {
            return Ok(ends);
        };
        last_id = Some(last.id);
        // Not in the query, where it could lead the database away from the order of the ids.
        batch.retain(|attempt| attempt.started_at >= now - LOOK_BACK);
        let progress_by_attempt =
            progress_by_attempt(db, batch.iter().map(|attempt| attempt.id).collect()).await?;
        let progress = |attempt: &Attempt| {
            progress_by_attempt
                .get(&attempt.id)
                .copied()
                .unwrap_or_default()
        };
        let last_session = |attempt: &Attempt| {
            let started = attempt.started_at.date_naive();
            progress(attempt).last_trained.unwrap_or(started)
        };
        let outcome = |attempt: &Attempt, since: NaiveDate| {
            Outcome::of(*attempt.status, (today - since).num_days())
        };
        // Only those who seem to have stalled need a closer look: they may be waiting.
        let (quiet, others): (Vec<_>, Vec<_>) = (batch.into_iter())
            .partition(|attempt| outcome(attempt, last_session(attempt)) == Outcome::Stalled);
        let attendance = Attendance::read(db, &quiet).await?;
        let absent_since = |attempt: &Attempt| {
            let offers = attendance.offers(attempt, |instant| instant.date_naive());
            let last_trained = attendance.last_trained(attempt).unwrap_or(NaiveDate::MIN);
            offers.absent_since(last_trained.max(last_session(attempt)), today)
        };
        let quiet = quiet.iter().map(|attempt| (attempt, absent_since(attempt)));
        let others = others
            .iter()
            .map(|attempt| (attempt, last_session(attempt)));
        for (attempt, since) in quiet.chain(others) {
            ends.entry(attempt.program_id)
                .or_default()
                .push(AttemptEnd {
                    outcome: outcome(attempt, since),
                    completed_sessions: progress(attempt).completed,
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
