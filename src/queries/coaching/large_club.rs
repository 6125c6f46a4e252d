//! A large club is too slow to read for each visit, so a job goes round it and stores what it finds.

use std::collections::HashMap;

use rand::Rng;
use serde::{Deserialize, Serialize};
use valka_domain::coaching::{AthleteProgress, ProgressState};

use super::{
    concerns::at_risk_among,
    drop_outs::{self, DropOutCounts},
    progress::{is_athlete, progress_of},
};
use crate::{
    context::ContextExt,
    db::shared_values,
    models::{athlete_findings, members, prelude::*},
    queue::{outbox::Job, slices},
};

const LARGE_CLUB: u64 = 500;
/// The rules count in days, so what is stored may be this old.
const KEPT_FOR: TimeDelta = TimeDelta::hours(1);
const MEMBERS_PER_SLICE: u64 = 50;
const SUMMARY: &str = "club_findings";

/// It is stored once everyone has been looked at. Without it, each visit reads the whole club.
#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    drop_outs_read_at: DateTime<Utc>,
    pub drop_outs: Vec<DropOutCounts>,
    pub states: Vec<(ProgressState, usize)>,
}

pub(super) async fn summary(db: &impl ConnectionTrait) -> Result<Option<Summary>> {
    let stored = shared_values::get(db, SUMMARY).await?;
    // One that another version wrote differently is simply made again.
    Ok(stored.and_then(|text| serde_json::from_str(&text).ok()))
}

#[derive(Serialize, Deserialize)]
pub struct CheckAthletes;

impl Job for CheckAthletes {
    const NAME: &'static str = "check_athletes";
}

impl CheckAthletes {
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let members = members::Entity::find().count(&ctx.db).await?;
        let known = athlete_findings::Entity::find().count(&ctx.db).await?;
        if members < LARGE_CLUB {
            return if known > 0 { forget(ctx).await } else { Ok(()) };
        }
        if known < members {
            let tx = ctx.begin().await?;
            athlete_findings::add_missing(&tx).await?;
            tx.commit().await?;
        }
        if slices::run(ctx, self, || check_some(ctx)).await? {
            return Ok(());
        }
        sum_up(ctx).await
    }
}

/// Says whether more may be due.
async fn check_some(ctx: &AppContext) -> Result<bool> {
    let (db, now) = (&ctx.db, ctx.now());
    let members = athlete_findings::due_members(db, now, MEMBERS_PER_SLICE).await?;
    if members.is_empty() {
        return Ok(false);
    }
    let progress = progress_of(db, &members, now).await?;
    let at_risk = at_risk_among(db, super::in_good_standing_of(members.clone()), now).await?;
    let priorities: HashMap<_, _> = (at_risk.iter())
        .map(|found| (found.member.id, found.priority()))
        .collect();
    let finding = |(member, progress): (&Member, AthleteProgress)| athlete_findings::Model {
        member_id: member.id,
        state: is_athlete(member).then_some(Coded(progress.state)),
        priority: priorities.get(&member.id).copied(),
        due_at: now + spread_wait(),
    };
    let findings = members.iter().zip(progress).map(finding).collect();
    let tx = ctx.begin().await?;
    athlete_findings::store(&tx, findings, now).await?;
    tx.commit().await?;
    Ok(members.len() as u64 == MEMBERS_PER_SLICE)
}

/// At random, so that the club does not fall due all at once.
fn spread_wait() -> TimeDelta {
    let longest = KEPT_FOR.num_seconds();
    TimeDelta::seconds(rand::rng().random_range(longest / 2..longest))
}

async fn sum_up(ctx: &AppContext) -> Result<()> {
    let (db, now) = (&ctx.db, ctx.now());
    let (drop_outs, drop_outs_read_at) = match summary(db).await? {
        Some(last) if now - last.drop_outs_read_at < KEPT_FOR => {
            (last.drop_outs, last.drop_outs_read_at)
        }
        _ => (drop_outs::count(db, now).await?, now),
    };
    let summary = Summary {
        drop_outs_read_at,
        drop_outs,
        states: athlete_findings::count_by_state(db).await?,
    };
    let text = serde_json::to_string(&summary).map_err(Error::internal)?;
    let tx = ctx.begin().await?;
    shared_values::set(&tx, SUMMARY, text).await?;
    tx.commit().await
}

async fn forget(ctx: &AppContext) -> Result<()> {
    let tx = ctx.begin().await?;
    shared_values::remove(&tx, SUMMARY).await?;
    athlete_findings::Entity::delete_many().exec(&tx).await?;
    tx.commit().await
}
