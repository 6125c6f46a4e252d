//! Each enrolled athlete's days done against days due, a page at a time.

use std::collections::BTreeSet;

use valka_domain::coaching::{WeekAdherence, recent_mondays};

use super::{Attendance, attendance::free_workouts, in_good_standing};
use crate::{
    db::columns::containing,
    models::{attempts, attendances, completions, members, prelude::*, workouts},
};

const WEEKS: u64 = 6;
const PAGE_SIZE: u64 = 20;

pub struct Adherence {
    pub mondays: Vec<NaiveDate>,
    pub athletes: Vec<AthleteAdherence>,
    pub has_more: bool,
}

pub struct AthleteAdherence {
    pub member: Member,
    /// `None` when they are not enrolled now.
    pub program_name: Option<String>,
    /// One for each Monday.
    pub weeks: Vec<WeekAdherence>,
}

/// By name, from page 1. The weeks are the coach's; the days in them are each athlete's own.
pub async fn adherence(
    db: &impl ConnectionTrait,
    coach: &Member,
    search: &str,
    page: u32,
    now: DateTime<Utc>,
) -> Result<Adherence> {
    let mut members = in_good_standing()
        .filter(attempts::exists_for_member(attempts::active()))
        .filter(members::Column::SearchName.like(containing(search)))
        .order_by_asc(members::Column::SearchName)
        .order_by_asc(members::Column::Id)
        .offset(u64::from(page.saturating_sub(1)) * PAGE_SIZE)
        .limit(PAGE_SIZE + 1)
        .all(db)
        .await?;
    let has_more = members.len() as u64 > PAGE_SIZE;
    members.truncate(PAGE_SIZE as usize);
    Ok(Adherence {
        has_more,
        ..adherence_of(db, coach, members, now).await?
    })
}

pub async fn adherence_of(
    db: &impl ConnectionTrait,
    coach: &Member,
    members: Vec<Member>,
    now: DateTime<Utc>,
) -> Result<Adherence> {
    let mondays = recent_mondays(coach.date_at(now), WEEKS);
    let ids = || members.iter().map(|member| member.id);
    let attempts = attempts::Entity::find().filter(attempts::Column::MemberId.is_in(ids()));
    let mut attempts = attempts.all(db).await?;
    // A day more, for an athlete whose zone is ahead.
    let first_day = mondays[0] - TimeDelta::days(1);
    attempts.retain(|attempt| {
        attempt
            .ended_at
            .is_none_or(|end| end.date_naive() >= first_day)
    });
    let attendance = Attendance::read(db, &attempts).await?;
    let mut trained: Vec<(Uuid, NaiveDate)> = completions::Entity::find()
        .filter(completions::Column::MemberId.is_in(ids()))
        .filter(completions::Column::CompletedOn.gte(mondays[0]))
        .select_only()
        .columns([
            completions::Column::MemberId,
            completions::Column::CompletedOn,
        ])
        .into_tuple()
        .all(db)
        .await?;
    let trained_freely: Vec<(Uuid, NaiveDate)> = free_workouts(ids())
        .filter(workouts::Column::PerformedOn.gte(mondays[0]))
        .select_only()
        .columns([workouts::Column::MemberId, workouts::Column::PerformedOn])
        .into_tuple()
        .all(db)
        .await?;
    trained.extend(trained_freely);
    let attended: Vec<(Uuid, NaiveDate)> = attendances::of_members(ids())
        .filter(attendances::Column::AttendedOn.gte(mondays[0]))
        .select_only()
        .columns([
            attendances::Column::MemberId,
            attendances::Column::AttendedOn,
        ])
        .into_tuple()
        .all(db)
        .await?;
    trained.extend(attended);

    let athletes = members.into_iter().map(|member| {
        let own = || {
            attempts
                .iter()
                .filter(|attempt| attempt.member_id == member.id)
        };
        let commitments: Vec<_> = own().map(|attempt| attempt.commitment(&member)).collect();
        let days = trained.iter().filter(|(id, _)| *id == member.id);
        let days: BTreeSet<NaiveDate> = days.map(|(_, day)| *day).collect();
        let offers: Vec<_> = own()
            .map(|attempt| attendance.offers(attempt, |instant| member.date_at(instant)))
            .collect();
        let had_session = |day| {
            let mut each = commitments.iter().zip(&offers);
            each.any(|(commitment, offers)| commitment.covers(day) && offers.cover(day))
        };
        let today = member.date_at(now);
        let week = |monday: &NaiveDate| {
            WeekAdherence::of_offered(*monday, &commitments, &days, today, had_session)
        };
        let active = own().find(|attempt| attempt.is_active());
        AthleteAdherence {
            program_name: active.map(|attempt| attempt.program_name.clone()),
            weeks: mondays.iter().map(week).collect(),
            member,
        }
    });
    let athletes = athletes.collect();
    Ok(Adherence {
        mondays,
        athletes,
        has_more: false,
    })
}
