//! Personal objectives.

use chrono::{DateTime, NaiveDate, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use valka_domain::objective::ObjectiveStatus;

use crate::models::objectives;

#[derive(Serialize, JsonSchema, TS)]
pub struct Objective {
    pub id: i64,
    pub title: String,
    pub description: Option<String>,
    pub status: ObjectiveStatus,
    pub due_date: Option<NaiveDate>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

impl From<objectives::Objective> for Objective {
    fn from(objective: objectives::Objective) -> Self {
        Self {
            id: objective.id,
            title: objective.title,
            description: objective.description,
            status: *objective.status,
            due_date: objective.due_date,
            created_at: objective.created_at,
            updated_at: objective.updated_at,
        }
    }
}
