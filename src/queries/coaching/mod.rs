//! What the coach's view reads. It has no table.

mod adherence;
mod attendance;
mod concerns;
mod drop_outs;
mod improvements;
mod progress;
mod swaps;

use std::collections::HashMap;

pub use adherence::{Adherence, AthleteAdherence, adherence, adherence_of};
pub use attendance::Attendance;
pub use concerns::{AtRiskAthlete, at_risk_among, health_flags};
pub use drop_outs::ProgramDropOuts;
pub use progress::{ProgressRow, progress_counts, progress_of, progress_table};
pub use swaps::AthleteSwap;
use tokio::sync::Mutex;

use crate::{
    db::row_counts,
    models::{completions, members, prelude::*},
};

/// From this size on, reading everyone's training is too slow to do for each visit.
const LARGE_CLUB: u64 = 500;
const KEPT_FOR_SECONDS: i64 = 60;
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
#[derive(Clone)]
pub struct Findings {
    /// The most pressing, of `at_risk_count`.
    pub at_risk: Vec<AtRiskAthlete>,
    pub at_risk_count: usize,
    pub drop_outs: Vec<ProgramDropOuts>,
}

/// What was last read of a large club. Coaches who ask together wait for one reading.
#[derive(Default)]
pub struct RecentFindings {
    findings: Mutex<Option<(DateTime<Utc>, Findings)>>,
    states: Mutex<Option<(DateTime<Utc>, progress::States)>>,
}

/// Nobody needs a word about their training while they cannot get in.
pub fn in_good_standing() -> Select<members::Entity> {
    members::Entity::find()
        .filter(members::Column::SuspendedAt.is_null())
        .filter(members::Column::AwaitsApproval.eq(false))
}

pub async fn overview(ctx: &AppContext, coach: &Member) -> Result<CoachOverview> {
    let (db, now) = (&ctx.db, ctx.now());
    let findings = if row_counts::of::<members::Entity>(db).await? < LARGE_CLUB {
        Findings::read(db, now).await?
    } else {
        ctx.shared::<RecentFindings>().get(ctx).await?
    };
    Ok(CoachOverview {
        findings,
        adherence: adherence(db, coach, "", 1, now).await?,
        swaps: swaps::swaps(db, now).await?,
    })
}

impl Findings {
    async fn read(db: &impl ConnectionTrait, now: DateTime<Utc>) -> Result<Self> {
        let all = concerns::at_risk_athletes(db, now).await?;
        Ok(Self {
            at_risk_count: all.len(),
            at_risk: all.iter().take(MAX_AT_RISK_SHOWN).cloned().collect(),
            drop_outs: drop_outs::drop_outs(db, now).await?,
        })
    }

    /// Whether the account of everyone whom they name is still as it was read.
    async fn accounts_stand(&self, db: &impl ConnectionTrait) -> Result<bool> {
        let ids: Vec<_> = self.at_risk.iter().map(|it| it.member.id).collect();
        let named = members::Entity::find().filter(members::Column::Id.is_in(ids));
        let stored = named.all(db).await?;
        Ok(self.at_risk.iter().all(|it| stored.contains(&it.member)))
    }
}

impl RecentFindings {
    /// Never names someone whose account has since changed or gone.
    async fn get(&self, ctx: &AppContext) -> Result<Findings> {
        let mut kept = self.findings.lock().await;
        let now = ctx.now();
        if let Some((read_at, findings)) = &*kept
            && (now - *read_at).num_seconds() < KEPT_FOR_SECONDS
            && findings.accounts_stand(&ctx.db).await?
        {
            return Ok(findings.clone());
        }
        let findings = Findings::read(&ctx.db, now).await?;
        *kept = Some((now, findings.clone()));
        Ok(findings)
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
