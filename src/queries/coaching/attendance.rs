//! When athletes trained, and when they had a session to do.

use std::collections::{BTreeSet, HashMap};

use valka_domain::coaching::{Offer, Offers, Ongoing};

use crate::models::{
    attempts::Attempt,
    attendances, completions,
    prelude::*,
    workouts,
    written_spans::{self, WrittenSpan},
};

/// Of a batch of attempts.
pub struct Attendance {
    spans_by_program: HashMap<i64, Vec<WrittenSpan>>,
    /// By attempt, the day on which each session was done.
    done: HashMap<i64, HashMap<i64, NaiveDate>>,
    /// By member, the last day with a free workout or a class.
    last_outside_sessions: HashMap<Uuid, NaiveDate>,
}

impl Attendance {
    pub async fn read(db: &impl ConnectionTrait, attempts: &[Attempt]) -> Result<Self> {
        let program_ids: BTreeSet<i64> = attempts
            .iter()
            .map(|attempt| attempt.followed_program_id())
            .collect();
        let spans = written_spans::Entity::find()
            .filter(written_spans::Column::ProgramId.is_in(program_ids))
            .order_by_asc(written_spans::Column::Id);
        let mut spans_by_program: HashMap<i64, Vec<_>> = HashMap::new();
        for span in spans.all(db).await? {
            spans_by_program
                .entry(span.program_id)
                .or_default()
                .push(span);
        }

        use completions::Column::{AttemptId, CompletedOn, SessionId};
        let completions: Vec<(i64, i64, NaiveDate)> = completions::Entity::find()
            .filter(AttemptId.is_in(attempts.iter().map(|attempt| attempt.id)))
            .select_only()
            .columns([AttemptId, SessionId, CompletedOn])
            .into_tuple()
            .all(db)
            .await?;
        let mut done: HashMap<i64, HashMap<_, _>> = HashMap::new();
        for (attempt_id, session_id, day) in completions {
            done.entry(attempt_id).or_default().insert(session_id, day);
        }

        let last_free_workouts: Vec<(Uuid, NaiveDate)> =
            free_workouts(attempts.iter().map(|attempt| attempt.member_id))
                .select_only()
                .column(workouts::Column::MemberId)
                .column_as(workouts::Column::PerformedOn.max(), "last")
                .group_by(workouts::Column::MemberId)
                .into_tuple()
                .all(db)
                .await?;
        let last_classes: Vec<(Uuid, NaiveDate)> =
            attendances::of_members(attempts.iter().map(|attempt| attempt.member_id))
                .select_only()
                .column(attendances::Column::MemberId)
                .column_as(attendances::Column::AttendedOn.max(), "last")
                .group_by(attendances::Column::MemberId)
                .into_tuple()
                .all(db)
                .await?;
        let mut last_outside_sessions = HashMap::new();
        for (member_id, day) in last_free_workouts.into_iter().chain(last_classes) {
            let last = last_outside_sessions.entry(member_id).or_insert(day);
            *last = day.max(*last);
        }
        Ok(Self {
            spans_by_program,
            done,
            last_outside_sessions,
        })
    }

    /// `date_at` gives the athlete's day for an instant.
    pub fn offers(
        &self,
        attempt: &Attempt,
        date_at: impl Fn(DateTime<Utc>) -> NaiveDate,
    ) -> Offers {
        let done = self.done.get(&attempt.id);
        let spans = self.spans_by_program.get(&attempt.followed_program_id());
        let offers = spans.into_iter().flatten().map(|span| {
            let done_on = done.and_then(|done| done.get(&span.session_id)).copied();
            let withdrawn_on = span.withdrawn_at.map(&date_at);
            Offer {
                written_on: span.written_at.map(&date_at),
                last_day: done_on.into_iter().chain(withdrawn_on).min(),
            }
        });
        Offers(offers.collect())
    }

    /// The attempt's last session or the member's last free workout or class, whichever is later.
    pub fn last_trained(&self, attempt: &Attempt) -> Option<NaiveDate> {
        let sessions = self
            .done
            .get(&attempt.id)
            .into_iter()
            .flat_map(HashMap::values);
        let other = self.last_outside_sessions.get(&attempt.member_id);
        sessions.chain(other).max().copied()
    }

    /// What missed days are counted from: the last day trained, or spent waiting for a session.
    pub fn ongoing<'a>(
        &self,
        attempt: &'a Attempt,
        member: &Member,
        now: DateTime<Utc>,
    ) -> Ongoing<'a> {
        let commitment = attempt.commitment(member);
        let last_seen = self.last_trained(attempt).unwrap_or(commitment.first_day);
        let offers = self.offers(attempt, |instant| member.date_at(instant));
        let since = offers.absent_since(last_seen.max(commitment.first_day), member.date_at(now));
        Ongoing {
            commitment,
            last_trained: Some(since),
        }
    }
}

/// Those logged here outside any session. An import is a history brought from elsewhere.
pub(super) fn free_workouts(member_ids: impl Iterator<Item = Uuid>) -> Select<workouts::Entity> {
    workouts::Entity::find()
        .filter(workouts::Column::MemberId.is_in(member_ids))
        // `IS NULL` on each column could lead SQLite to an index of the whole club's workouts.
        .filter(Expr::cust("COALESCE(completion_id, import_id) IS NULL"))
}
