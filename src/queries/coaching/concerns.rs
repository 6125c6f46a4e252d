//! Finds the athletes who need a word from the coach.

mod health;

use std::collections::HashMap;

pub use health::flags as health_flags;
use valka_domain::{
    coaching::{Concern, Done, concerns},
    health::{Flag, Urgency},
};

use super::{Attendance, batch_after, in_good_standing_of};
use crate::models::{attempts, completions, members, prelude::*};

/// Long enough to hold three sessions of someone who trains once a week and last did 14 days ago.
const LOOK_BACK: TimeDelta = TimeDelta::days(35);

pub struct AtRiskAthlete {
    pub member: Member,
    /// `None` when they are no longer enrolled.
    pub program_name: Option<String>,
    pub concerns: Vec<Concern>,
    /// What lies behind the concern about pain.
    pub flag: Option<Flag>,
}

/// Most pressing first.
pub async fn at_risk_athletes(
    db: &impl ConnectionTrait,
    now: DateTime<Utc>,
) -> Result<Vec<AtRiskAthlete>> {
    let mut found = Vec::new();
    let mut last_id = None;
    loop {
        let batch = batch_after::<members::Entity>(db, members::Column::Id, last_id).await?;
        let Some(last) = batch.last() else { break };
        last_id = Some(last.id);
        found.extend(at_risk_among(db, in_good_standing_of(batch), now).await?);
    }
    put_most_pressing_first(&mut found);
    Ok(found)
}

pub(super) fn put_most_pressing_first(athletes: &mut [AtRiskAthlete]) {
    athletes.sort_by_cached_key(|one| (one.priority(), one.member.search_name.clone()));
}

impl AtRiskAthlete {
    /// Lower is more pressing, and none is below 0. It is one number so that it can be stored.
    pub(super) fn priority(&self) -> i64 {
        let (kind, degree) = self.concerns.first().map_or((0, 0), Concern::rank);
        let is_emergency = (self.flag.as_ref()).is_some_and(|it| it.urgency == Urgency::Emergency);
        let group = if is_emergency { 1 } else { i64::from(kind) + 2 };
        (group << 32) + degree
    }
}

pub async fn at_risk_among(
    db: &impl ConnectionTrait,
    members: Vec<Member>,
    now: DateTime<Utc>,
) -> Result<Vec<AtRiskAthlete>> {
    let ids = || members.iter().map(|member| member.id);
    let recent = completions::Entity::find()
        .filter(completions::Column::MemberId.is_in(ids()))
        .filter(completions::Column::CompletedAt.gte(now - LOOK_BACK));
    let sessions = sessions_by_member(db, recent).await?;
    let active = attempts::active().filter(attempts::Column::MemberId.is_in(ids()));
    let active = active.all(db).await?;
    let attendance = Attendance::read(db, &active).await?;
    let active: HashMap<Uuid, _> = active
        .iter()
        .map(|attempt| (attempt.member_id, attempt))
        .collect();

    let mut flags = health::flags(db, &members, now).await?;
    let mut found = Vec::new();
    for member in members {
        let attempt = active.get(&member.id);
        let ongoing = attempt.map(|attempt| attendance.ongoing(attempt, &member, now));
        let own = sessions.get(&member.id).map_or(&[][..], Vec::as_slice);
        let mut concerns = concerns(own, ongoing.as_ref(), member.date_at(now));
        let flag = flags.remove(&member.id);
        concerns.splice(..0, flag.clone().map(Concern::from));
        if !concerns.is_empty() {
            let program_name = attempt.map(|attempt| attempt.program_name.clone());
            found.push(AtRiskAthlete {
                member,
                program_name,
                concerns,
                flag,
            });
        }
    }
    Ok(found)
}

/// Newest first, and without their notes, which `health` reads along with the others.
async fn sessions_by_member(
    db: &impl ConnectionTrait,
    recent: Select<completions::Entity>,
) -> Result<HashMap<Uuid, Vec<Done>>> {
    use completions::Column::{CompletedAt, CompletedOn, Id, MemberId, Rpe};
    let rows: Vec<(Uuid, NaiveDate, f64)> = recent
        .select_only()
        .columns([MemberId, CompletedOn, Rpe])
        .order_by_desc(CompletedAt)
        .order_by_desc(Id)
        .into_tuple()
        .all(db)
        .await?;
    let mut by_member: HashMap<Uuid, Vec<Done>> = HashMap::new();
    for (member_id, on, rpe) in rows {
        by_member.entry(member_id).or_default().push(Done {
            on,
            rpe,
            notes: None,
        });
    }
    Ok(by_member)
}
