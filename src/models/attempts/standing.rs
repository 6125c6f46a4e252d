//! Where an attempt stands in its program as that is written now.

use std::{collections::HashSet, sync::Arc};

use valka_domain::progress::{self, EnrollmentStatus};

use super::{ActiveModel, Attempt};
use crate::models::{
    columns::Listed,
    completions,
    prelude::*,
    programs::{OutlineSession, OutlineWeek, Program, Syllabus},
};

pub struct Standing {
    pub attempt: Attempt,
    pub program: Arc<Program>,
    pub outline: Arc<[OutlineWeek]>,
    /// Deleted sessions stay in it, and go on counting.
    completed_sessions: HashSet<i64>,
}

impl Member {
    pub async fn active_standing(&self, db: &impl ConnectionTrait) -> Result<Option<Standing>> {
        match self.active_attempt(db).await? {
            Some(attempt) => attempt.standing(db).await.map(Some),
            None => Ok(None),
        }
    }
}

impl Attempt {
    pub async fn standing(self, db: &impl ConnectionTrait) -> Result<Standing> {
        let syllabus = Syllabus::read(db, self.program_id).await?;
        self.standing_in(db, syllabus).await
    }

    pub async fn standing_in(
        self,
        db: &impl ConnectionTrait,
        syllabus: Syllabus,
    ) -> Result<Standing> {
        let own = completions::Entity::find().filter(completions::Column::AttemptId.eq(self.id));
        let completed = Listed::select(db, own, completions::Column::SessionId).await?;
        Ok(Standing::new(self, syllabus, completed))
    }
}

impl Standing {
    pub fn new(attempt: Attempt, syllabus: Syllabus, completed_sessions: Vec<i64>) -> Self {
        Self {
            attempt,
            program: syllabus.program,
            outline: syllabus.outline,
            completed_sessions: completed_sessions.into_iter().collect(),
        }
    }

    pub fn completed(&self) -> u32 {
        self.completed_sessions.len() as u32
    }

    pub fn total(&self) -> u32 {
        let declared = || self.program.length().total_sessions();
        self.attempt
            .final_total
            .map_or_else(declared, i32::unsigned_abs)
    }

    pub fn percent(&self) -> u32 {
        if self.attempt.is_completed() {
            100
        } else {
            progress::percent(self.completed(), self.total())
        }
    }

    pub fn has_completed(&self, session_id: i64) -> bool {
        self.completed_sessions.contains(&session_id)
    }

    /// In week order, then session order.
    pub fn remaining_sessions(&self) -> impl Iterator<Item = &OutlineSession> {
        let sessions = self.outline.iter().flat_map(|week| &week.sessions);
        sessions.filter(|session| !self.has_completed(session.id))
    }

    pub fn is_finished(&self) -> bool {
        let written_weeks = self
            .outline
            .iter()
            .filter(|week| !week.sessions.is_empty())
            .count();
        let remaining = self.remaining_sessions().count();
        self.program
            .length()
            .is_finished(self.completed(), written_weeks as u32, remaining as u32)
    }

    /// An attempt whose last session is done ends as completed, however it comes to end.
    pub async fn end(mut self, tx: &Transaction) -> Result<Self> {
        let status = if self.is_finished() {
            EnrollmentStatus::Completed
        } else {
            EnrollmentStatus::Cancelled
        };
        let description = self.attempt.final_description.clone();
        let ended = ActiveModel {
            id: Set(self.attempt.id),
            status: Set(Coded(status)),
            final_total: Set(Some(self.total().try_into().unwrap_or(i32::MAX))),
            final_description: Set(description.or(Some(self.program.description.clone()))),
            ended_at: Set(self.attempt.ended_at.or(Some(tx.now))),
            ..Default::default()
        };
        self.attempt = ended.update(tx).await?;
        Ok(self)
    }
}
