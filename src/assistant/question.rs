//! All that a back end is told. What the user typed is already redacted.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use uuid::Uuid;
use valka_domain::{
    exercise::PrescribedExercise, joining::Intake, program::Level, progress::TodayState, text::fold,
};

use super::{
    basics::Basic,
    search::{Hit, Index, Kind},
};

pub struct Question {
    pub conversation_id: Uuid,
    pub message: String,
    /// Oldest first.
    pub history: Vec<Exchange>,
    /// `None` for a visitor.
    pub asker: Option<Asker>,
    pub asked_at: DateTime<Utc>,
    pub user_agent: String,
    pub library: Arc<Index>,
    pub club: super::ClubFacts,
    pub timetable: super::classes::Timetable,
}

pub struct Exchange {
    pub message: String,
    pub reply: String,
}

pub struct Asker {
    pub id: Uuid,
    pub name: String,
    pub goals: Vec<String>,
    pub intake: Option<Intake>,
    pub training: Option<Training>,
}

/// Where a member stands in their program.
pub struct Training {
    pub program_name: String,
    pub program_path: String,
    pub level: Level,
    pub completed: u32,
    pub total: u32,
    pub today: TodayState,
    pub next_session: Option<PlannedSession>,
}

pub struct PlannedSession {
    pub title: String,
    pub exercises: Vec<PrescribedExercise>,
}

impl Question {
    pub(super) fn training(&self) -> Option<&Training> {
        self.asker.as_ref()?.training.as_ref()
    }

    pub(super) fn intake(&self) -> Option<&Intake> {
        self.asker.as_ref()?.intake.as_ref()
    }

    /// In Spanish, which is what both remote back ends work in.
    pub(super) fn equipment(&self) -> Vec<String> {
        let items = self.intake().map_or(&[][..], |intake| &intake.equipment);
        items
            .iter()
            .map(|item| item.label().to_lowercase())
            .collect()
    }

    /// The club's texts that bear on the question, best first.
    pub(super) fn hits(&self, limit: usize) -> Vec<Hit> {
        let subject = self.subject_followed_up();
        let mut hits = match subject {
            Some(subject) => (self.library).search(&format!("{subject} {}", self.message), limit),
            None => self.library.search(&self.message, limit),
        };
        let is_approved = hits
            .first()
            .is_some_and(|hit| hit.source.kind == Kind::Answer);
        let exercise = || (self.library.exercises).asked_about(&self.message, hits.first());
        let basic = self.basic().map(|basic| Hit {
            source: basic.source(&self.library),
            passages: Vec::new(),
        });
        if let Some(first) = basic.or_else(exercise).filter(|_| !is_approved) {
            hits.retain(|hit| hit.source != first.source);
            hits.insert(0, first);
            hits.truncate(limit);
        }
        hits
    }

    /// In a follow-up, `¿y cuántas veces?` is about what came before.
    pub(super) fn basic(&self) -> Option<Basic> {
        Basic::asked_in(&self.message, &self.library)
            .filter(|_| self.subject_followed_up().is_none())
    }

    /// The earlier message that one such as `¿y cuántas series?` goes on from.
    fn subject_followed_up(&self) -> Option<&str> {
        let opening = fold(&self.message);
        let opening = opening.trim_start_matches(|c: char| !c.is_alphanumeric());
        if !opening.starts_with("y ") || self.library.names_a_subject(&self.message) {
            return None;
        }
        let mut earlier = self
            .history
            .iter()
            .rev()
            .map(|exchange| exchange.message.as_str());
        earlier.find(|message| self.library.names_a_subject(message))
    }

    /// The history as `role` and `content` pairs, which both remote back ends take.
    pub(super) fn transcript(&self) -> impl Iterator<Item = serde_json::Value> {
        self.history
            .iter()
            .flat_map(|exchange| [("user", &exchange.message), ("assistant", &exchange.reply)])
            .map(|(role, content)| serde_json::json!({ "role": role, "content": content }))
    }
}
