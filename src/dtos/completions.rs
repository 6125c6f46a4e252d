//! Reporting a session as done.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use valka_domain::{
    completion::{EffortForm, POINTS_PER_COMPLETION},
    workout::LoggedSet,
};

use crate::models::completions;

typescript![NewCompletion, EffortForm, CompletionReceipt];

#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct NewCompletion {
    #[serde(flatten)]
    pub effort: EffortForm,
    /// The real time of a completion that was made offline.
    pub completed_at: Option<DateTime<Utc>>,
    pub duration_seconds: Option<u32>,
    pub sets: Option<Vec<LoggedSet>>,
}

/// For its author and admins only: it carries the notes and the RPE.
#[derive(Serialize, JsonSchema, TS)]
pub struct Completion {
    pub id: i64,
    pub session_id: i64,
    pub session_title: String,
    pub rpe: f64,
    pub notes: Option<String>,
    pub completed_at: DateTime<Utc>,
    pub points: i32,
}

/// The answer to reporting a session as done.
#[derive(Serialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct CompletionReceipt {
    #[serde(flatten)]
    pub completion: Completion,
    /// Present when the reported sets were not stored, because this workout already holds others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflicting_workout_id: Option<i64>,
}

impl From<completions::Completion> for Completion {
    fn from(completion: completions::Completion) -> Self {
        Self {
            id: completion.id,
            session_id: completion.session_id,
            session_title: completion.session_title,
            rpe: completion.rpe,
            notes: completion.notes,
            completed_at: completion.completed_at,
            points: POINTS_PER_COMPLETION,
        }
    }
}
