//! Who is progressing and who has stalled, from a few indexed rows of each member.

use std::collections::HashMap;

use valka_domain::coaching::{AthleteProgress, PROGRESS_DAYS, ProgressFacts, ProgressState};

use super::{batch_after, improvements, large_club};
use crate::{
    db::{
        columns::containing,
        listing::{Listing, PageOf},
    },
    models::{athlete_findings, attempts, members, prelude::*},
};

pub struct ProgressRow {
    pub member: Member,
    pub program_name: Option<String>,
    pub progress: AthleteProgress,
}

/// Suspended members too, so that a coach can find anyone.
fn athletes() -> Select<members::Entity> {
    members::Entity::find()
        .filter(members::Column::ActivatedAt.is_not_null())
        .filter(members::Column::AwaitsApproval.eq(false))
}

pub(super) fn is_athlete(member: &Member) -> bool {
    member.activated_at.is_some() && !member.awaits_approval
}

/// By name, from page 1. Only a `state` takes a look at the whole club.
pub async fn progress_table(
    ctx: &AppContext,
    search: &str,
    state: Option<ProgressState>,
    page: u64,
) -> Result<PageOf<ProgressRow>> {
    use members::Column::{Id, SearchName};
    let db = &ctx.db;
    let mut matching = athletes().filter(SearchName.like(containing(search)));
    if let Some(state) = state {
        matching = matching.filter(in_state(ctx, state).await?);
    }
    let by_name = matching.order_by_asc(SearchName).order_by_asc(Id);
    let found: PageOf<Member> = Listing::new(by_name, |rows| rows, true)
        .page(db, page)
        .await?;
    let ids = found.rows.iter().map(|member| member.id);
    let active = attempts::active().filter(attempts::Column::MemberId.is_in(ids));
    let active = active.all(db).await?;
    let progress = progress_of(db, &found.rows, ctx.now()).await?;
    let rows = found.rows.into_iter().zip(progress);
    let rows = rows.map(|(member, progress)| {
        let attempt = active.iter().find(|it| it.member_id == member.id);
        ProgressRow {
            program_name: attempt.map(|attempt| attempt.program_name.clone()),
            member,
            progress,
        }
    });
    Ok(PageOf {
        rows: rows.collect(),
        page: found.page,
        page_count: found.page_count,
        total: found.total,
    })
}

/// A condition on members.
async fn in_state(ctx: &AppContext, state: ProgressState) -> Result<Expr> {
    use athlete_findings::Column::{MemberId, State};
    if large_club::summary(&ctx.db).await?.is_some() {
        let stored = athlete_findings::Entity::find().filter(State.eq(Coded(state)));
        let ids = stored.select_only().column(MemberId).into_query();
        return Ok(members::Column::Id.in_subquery(ids));
    }
    let mut states = read_states(&ctx.db, ctx.now()).await?;
    states.retain(|(_, own)| *own == state);
    Ok(members::Column::Id.is_in(states.into_iter().map(|(id, _)| id)))
}

/// Of every state, in the domain's order.
pub async fn progress_counts(ctx: &AppContext) -> Result<Vec<(ProgressState, usize)>> {
    let mut counts: HashMap<ProgressState, usize> = HashMap::new();
    if let Some(summary) = large_club::summary(&ctx.db).await? {
        counts.extend(summary.states);
    } else {
        for (_, state) in read_states(&ctx.db, ctx.now()).await? {
            *counts.entry(state).or_default() += 1;
        }
    }
    let count = |state: &ProgressState| (*state, counts.get(state).copied().unwrap_or(0));
    Ok(ProgressState::ALL.iter().map(count).collect())
}

async fn read_states(
    db: &impl ConnectionTrait,
    now: DateTime<Utc>,
) -> Result<Vec<(Uuid, ProgressState)>> {
    let (mut states, mut last_id) = (Vec::new(), None);
    loop {
        let mut batch = batch_after::<members::Entity>(db, members::Column::Id, last_id).await?;
        let Some(last) = batch.last() else {
            return Ok(states);
        };
        last_id = Some(last.id);
        batch.retain(is_athlete);
        let progress = progress_of(db, &batch, now).await?;
        states.extend((batch.iter().zip(progress)).map(|(member, it)| (member.id, it.state)));
    }
}

/// One for each member, in their order.
pub async fn progress_of(
    db: &impl ConnectionTrait,
    members: &[Member],
    now: DateTime<Utc>,
) -> Result<Vec<AthleteProgress>> {
    let since = now - TimeDelta::days(PROGRESS_DAYS);
    let mut facts = facts_of(db, members, since).await?;
    let judge = |member: &Member, facts: &ProgressFacts| facts.judge(member.date_at(now));

    // Marks are the most costly to read, so only those of members whom no record speaks for.
    let undecided = members.iter().zip(&facts).filter(|(member, facts)| {
        use ProgressState::{Absent, Progressing, Suspended};
        let state = judge(member, facts).state;
        facts.days_with_sets > 0 && !matches!(state, Progressing | Absent | Suspended)
    });
    let undecided: Vec<Uuid> = undecided.map(|(member, _)| member.id).collect();
    let mut raised = improvements::of_marks(db, &undecided, since).await?;
    let judged = members.iter().zip(&mut facts).map(|(member, facts)| {
        if let Some(improvement) = raised.remove(&member.id) {
            facts.improvement = Some(improvement);
        }
        judge(member, facts)
    });
    Ok(judged.collect())
}

async fn facts_of(
    db: &impl ConnectionTrait,
    members: &[Member],
    since: DateTime<Utc>,
) -> Result<Vec<ProgressFacts>> {
    type Day = Option<NaiveDate>;
    let ids: Vec<Uuid> = members.iter().map(|member| member.id).collect();
    // Each is one look at an end of an index.
    let day = |table: &str, day: &str, order: &str| {
        Expr::cust(format!(
            "(SELECT {day} FROM {table} WHERE member_id = members.id ORDER BY {order} LIMIT 1)"
        ))
    };
    let completed = |order| day("completions", "completed_on", order);
    let performed = |order| day("workouts", "performed_on", order);
    let attended = |order| {
        let present = "(SELECT * FROM attendances WHERE is_present = TRUE) AS present";
        day(present, "attended_on", order)
    };
    let rows: Vec<(Uuid, Day, Day, Day, Day, Day, Day)> = members::Entity::find()
        .filter(members::Column::Id.is_in(ids.clone()))
        .select_only()
        .column(members::Column::Id)
        .expr_as(completed("completed_on"), "first_session")
        .expr_as(completed("completed_on DESC"), "last_session")
        .expr_as(performed("performed_at"), "first_workout")
        .expr_as(performed("performed_at DESC"), "last_workout")
        .expr_as(attended("attended_on"), "first_class")
        .expr_as(attended("attended_on DESC"), "last_class")
        .into_tuple()
        .all(db)
        .await?;
    let ends: HashMap<Uuid, [Day; 6]> = (rows.into_iter())
        .map(|row| (row.0, [row.1, row.2, row.3, row.4, row.5, row.6]))
        .collect();
    let days: Vec<(Uuid, i64)> = improvements::recent_workouts(&ids, since)
        .filter(Expr::cust(
            "EXISTS (SELECT 1 FROM logged_sets WHERE workout_id = workouts.id)",
        ))
        .select_only()
        .expr_as(Expr::col("member_id"), "member_id")
        .expr_as(Expr::cust("COUNT(DISTINCT performed_on)"), "days")
        .group_by(Expr::col("member_id"))
        .into_tuple()
        .all(db)
        .await?;
    let days: HashMap<Uuid, i64> = days.into_iter().collect();
    let mut records = improvements::of_records(db, &ids, since.date_naive()).await?;

    let facts = members.iter().map(|member| {
        let trained = || ends.get(&member.id).into_iter().flatten().flatten();
        let mut facts = ProgressFacts::new(member.date_at(member.created_at));
        facts.is_suspended = member.suspended_at.is_some();
        facts.first_trained = trained().min().copied();
        facts.last_trained = trained().max().copied();
        facts.days_with_sets =
            (days.get(&member.id)).map_or(0, |days| PROGRESS_DAYS.min(*days) as u32);
        facts.improvement = records.remove(&member.id);
        facts
    });
    Ok(facts.collect())
}
