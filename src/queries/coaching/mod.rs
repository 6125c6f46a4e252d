//! What the coach's view reads.

mod adherence;
mod attendance;
mod concerns;
mod drop_outs;
mod improvements;
mod large_club;
mod progress;
mod swaps;

use std::collections::HashMap;

pub use adherence::{Adherence, AthleteAdherence, adherence, adherence_of};
pub use attendance::Attendance;
pub use concerns::{AtRiskAthlete, at_risk_among, health_flags};
pub use drop_outs::ProgramDropOuts;
pub use large_club::CheckAthletes;
pub use progress::{ProgressRow, progress_counts, progress_of, progress_table};
pub use swaps::AthleteSwap;

use crate::models::{athlete_findings, completions, members, prelude::*};

/// The club is read this many rows at a time, so that a large one needs little memory.
const BATCH: u64 = 100;
const MAX_AT_RISK_SHOWN: usize = 100;

pub struct CoachOverview {
    pub findings: Findings,
    /// Its first page.
    pub adherence: Adherence,
    pub swaps: Vec<AthleteSwap>,
}

/// What takes a look at the whole club.
pub struct Findings {
    /// The most pressing, of `at_risk_count`.
    pub at_risk: Vec<AtRiskAthlete>,
    pub at_risk_count: usize,
    pub drop_outs: Vec<ProgramDropOuts>,
}

/// Nobody needs a word about their training while they cannot get in.
pub fn in_good_standing() -> Select<members::Entity> {
    members::Entity::find()
        .filter(members::Column::SuspendedAt.is_null())
        .filter(members::Column::AwaitsApproval.eq(false))
}

fn in_good_standing_of(mut members: Vec<Member>) -> Vec<Member> {
    members.retain(|member| member.suspended_at.is_none() && !member.awaits_approval);
    members
}

pub async fn overview(ctx: &AppContext, coach: &Member) -> Result<CoachOverview> {
    let (db, now) = (&ctx.db, ctx.now());
    let findings = match large_club::summary(db).await? {
        Some(summary) => Findings::from_stored(db, summary, now).await?,
        None => Findings::read(db, now).await?,
    };
    Ok(CoachOverview {
        findings,
        adherence: adherence(db, coach, "", 1, now).await?,
        swaps: swaps::swaps(db, now).await?,
    })
}

impl Findings {
    async fn read(db: &impl ConnectionTrait, now: DateTime<Utc>) -> Result<Self> {
        let mut at_risk = concerns::at_risk_athletes(db, now).await?;
        let at_risk_count = at_risk.len();
        at_risk.truncate(MAX_AT_RISK_SHOWN);
        Ok(Self {
            at_risk,
            at_risk_count,
            drop_outs: drop_outs::with_programs(db, drop_outs::count(db, now).await?).await?,
        })
    }

    /// What is stored only chooses whom to look at, so nobody is named for what no longer holds.
    async fn from_stored(
        db: &impl ConnectionTrait,
        summary: large_club::Summary,
        now: DateTime<Utc>,
    ) -> Result<Self> {
        let most_pressing = athlete_findings::at_risk()
            .order_by_asc(athlete_findings::Column::Priority)
            .order_by_asc(athlete_findings::Column::MemberId)
            .limit(MAX_AT_RISK_SHOWN as u64);
        let chosen = athlete_findings::members_of(db, most_pressing).await?;
        let stored_count = athlete_findings::at_risk().count(db).await? as usize;
        let others = stored_count.saturating_sub(chosen.len());
        let mut at_risk = at_risk_among(db, in_good_standing_of(chosen), now).await?;
        concerns::put_most_pressing_first(&mut at_risk);
        Ok(Self {
            at_risk_count: at_risk.len() + others,
            at_risk,
            drop_outs: drop_outs::with_programs(db, summary.drop_outs).await?,
        })
    }
}

/// The rows that follow `last`. Not SeaORM's cursor, whose query grows with each batch.
async fn batch_after<E: EntityTrait>(
    db: &impl ConnectionTrait,
    id: E::Column,
    last: Option<impl Into<Value>>,
) -> Result<Vec<E::Model>> {
    let later = E::find().apply_if(last, |rows, last| rows.filter(id.gt(last)));
    Ok(later.order_by_asc(id).limit(BATCH).all(db).await?)
}

/// How far an attempt got.
#[derive(Default, Clone, Copy)]
struct AttemptProgress {
    completed: u32,
    last_trained: Option<NaiveDate>,
}

/// By attempt. One with no completion is absent.
async fn progress_by_attempt(
    db: &impl ConnectionTrait,
    attempt_ids: Vec<i64>,
) -> Result<HashMap<i64, AttemptProgress>> {
    use completions::Column::{AttemptId, CompletedOn, Id};
    let rows: Vec<(i64, i64, NaiveDate)> = completions::Entity::find()
        .filter(AttemptId.is_in(attempt_ids))
        .select_only()
        .column(AttemptId)
        .column_as(Id.count(), "completed")
        .column_as(CompletedOn.max(), "last_trained")
        .group_by(AttemptId)
        .into_tuple()
        .all(db)
        .await?;
    let progress_by_attempt = rows.into_iter().map(|(attempt_id, completed, last)| {
        let completed = completed.try_into().unwrap_or(u32::MAX);
        (
            attempt_id,
            AttemptProgress {
                completed,
                last_trained: Some(last),
            },
        )
    });
    Ok(progress_by_attempt.collect())
}
