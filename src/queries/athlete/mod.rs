//! One athlete as staff see them, and the comments that they exchange.

mod log;
mod threads;
mod waiting;

use std::collections::{BTreeSet, HashMap};

pub use log::{LogEntry, TrainingLog, commented_log, training_log};
pub use threads::{Thread, threads};
use valka_domain::coaching::AthleteProgress;
pub use waiting::{
    Unanswered, Unread, WaitingComment, unanswered, unanswered_comments, unread_comments,
};

use super::{
    coaching::{self, Adherence, AtRiskAthlete},
    ladder_progress::LadderProgress,
};
use crate::{
    db::listing::{Listing, PageOf},
    models::{
        completions::Completion,
        lasting_swaps::LastingSwap,
        members,
        prelude::*,
        records::{self, Record},
        staff_notes::Note,
    },
};

/// In the chart of effort.
const RECENT_SESSIONS: u64 = 30;

pub struct Overview {
    pub athlete: Member,
    pub program_name: Option<String>,
    pub progress: AthleteProgress,
    pub at_risk: Option<AtRiskAthlete>,
    /// Of this athlete alone.
    pub adherence: Adherence,
    pub swaps: Vec<LastingSwap>,
    /// Newest first.
    pub sessions: Vec<Completion>,
    pub ladders: LadderProgress,
}

pub async fn overview(
    db: &impl ConnectionTrait,
    coach: &Member,
    athlete: Member,
    now: DateTime<Utc>,
) -> Result<Overview> {
    let attempt = athlete.active_attempt(db).await?;
    let swaps = match &attempt {
        Some(attempt) => attempt.swaps(db).await?,
        None => Vec::new(),
    };
    let alone = || vec![athlete.clone()];
    let progress = coaching::progress_of(db, &alone(), now).await?.pop();
    Ok(Overview {
        program_name: attempt.map(|attempt| attempt.program_name),
        progress: progress.ok_or_else(|| Error::internal("an athlete was not judged"))?,
        at_risk: coaching::at_risk_among(db, alone(), now).await?.pop(),
        adherence: coaching::adherence_of(db, coach, alone(), now).await?,
        swaps,
        sessions: athlete.recent_completions(db, RECENT_SESSIONS).await?,
        ladders: athlete.ladder_progress(db).await?,
        athlete,
    })
}

/// The standing record of each exercise and unit, newest first.
pub fn best_records(athlete: &Member) -> Listing<records::Entity, Record> {
    let unbeaten = "NOT EXISTS (SELECT 1 FROM records AS other \
        WHERE other.exercise_id = records.exercise_id AND other.member_id = records.member_id \
        AND other.unit = records.unit AND (other.value > records.value \
        OR (other.value = records.value AND other.id < records.id)))";
    let bests = records::Entity::find()
        .filter(records::Column::MemberId.eq(athlete.id))
        .filter(Expr::cust(unbeaten))
        .order_by_desc(records::Column::Date)
        .order_by_desc(records::Column::Id);
    Listing::new(bests, |rows| rows, true)
}

/// Each with its author, unless their account is gone.
pub async fn notes(
    db: &DatabaseConnection,
    coach: &Member,
    athlete: &Member,
    page: u64,
) -> Result<PageOf<(Note, Option<Member>)>> {
    let found = coach.notes_on(athlete)?.page(db, page).await?;
    let authors = people(
        db,
        found
            .rows
            .iter()
            .filter_map(|note| note.author_id)
            .collect(),
    )
    .await?;
    let signed = found.rows.into_iter().map(|note| {
        let author = note.author_id.and_then(|id| authors.get(&id).cloned());
        (note, author)
    });
    Ok(PageOf {
        rows: signed.collect(),
        page: found.page,
        page_count: found.page_count,
        total: found.total,
    })
}

pub(super) async fn people(
    db: &impl ConnectionTrait,
    ids: BTreeSet<Uuid>,
) -> Result<HashMap<Uuid, Member>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let found = members::Entity::find().filter(members::Column::Id.is_in(ids));
    let found = found.all(db).await?.into_iter();
    Ok(found.map(|member| (member.id, member)).collect())
}
