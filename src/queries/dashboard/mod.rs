//! Gathers what the dashboard shows, in a fixed number of queries.

mod figures;

use std::sync::Arc;

use figures::Figures;
use valka_domain::progress::TodayState;

use crate::{
    db::cache_versions::CacheVersions,
    models::{
        attempts::{History, Standing},
        badges::EarnedBadge,
        completions::Completion,
        prelude::*,
        program_sessions::ProgramSession,
        programs::OutlinedProgram,
    },
};

const RECENT_COMPLETIONS: u64 = 5;

pub struct Overview {
    pub member: Member,
    pub today: NaiveDate,
    /// Of the active attempt, or of the last one when it was finished.
    pub standing: Option<Standing>,
    pub next_session: Option<ProgramSession>,
    pub history: History,
    pub points: i64,
    pub training_seconds: i64,
    pub badges: Vec<EarnedBadge>,
    pub recent_completions: Vec<Completion>,
    pub settling: bool,
    pub remaining_session_ids: Vec<i64>,
}

impl Member {
    pub async fn overview(self, ctx: &AppContext, versions: CacheVersions) -> Result<Overview> {
        let db = &ctx.db;
        // Asked first: once `settling` is false, everything below shows the jobs' effects.
        let figures = Figures::of(db, &self).await?;
        let attempts = self.attempts(db).await?;
        let history = History::new(
            &self,
            attempts,
            figures.completion_days.0,
            [figures.free_days.0, figures.class_days.0].concat(),
        );
        let last = (history.attempts.iter()).find(|one| Some(one.id) == figures.last_attempt_id);
        let standing = match last {
            Some(last) if last.is_active() || last.is_completed() => {
                let followed = last.followed_program_id();
                let outlined = OutlinedProgram::cached(ctx, versions, followed).await?;
                Some(Standing::new(
                    last.clone(),
                    outlined,
                    figures.last_attempt_sessions.0,
                ))
            }
            _ => None,
        };
        let remaining_session_ids = standing
            .as_ref()
            .map_or_else(Vec::new, Standing::remaining_session_ids);
        let next_session = match standing.as_ref().zip(remaining_session_ids.first()) {
            Some((Standing { attempt, .. }, &id)) => {
                let followed = attempt.followed_program_id();
                OutlinedProgram::cached_session(ctx, versions, followed, id).await?
            }
            None => None,
        };
        Ok(Overview {
            today: self.date_at(ctx.now()),
            points: figures.points,
            training_seconds: figures.training_seconds,
            settling: figures.settling,
            badges: self
                .cached_badges(ctx, versions, figures.badges_version)
                .await?,
            recent_completions: self.recent_completions(db, RECENT_COMPLETIONS).await?,
            next_session: next_session.map(Arc::unwrap_or_clone),
            remaining_session_ids,
            member: self,
            standing,
            history,
        })
    }
}

impl Overview {
    pub fn today_state(&self) -> TodayState {
        self.state_on(self.today)
    }

    pub fn days_trained_this_week(&self) -> Vec<NaiveDate> {
        let week = self.today.week(chrono::Weekday::Mon).days();
        self.history.trained_days.range(week).copied().collect()
    }

    /// What that day holds, if nothing changes until then.
    pub fn state_on(&self, day: NaiveDate) -> TodayState {
        self.standing
            .as_ref()
            .map_or(TodayState::NotEnrolled, |Standing { attempt, .. }| {
                let has_exercises = self
                    .next_session
                    .as_ref()
                    .is_some_and(ProgramSession::has_exercises);
                TodayState::of(
                    *attempt.status,
                    attempt.schedule.current().includes(day),
                    has_exercises,
                )
            })
    }
}
