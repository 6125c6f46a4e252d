//! Personal objectives: their form, statuses and order.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    fields::optional_date,
    validation::{Checked, CheckedValue, FieldErrors, optional_text, required_line},
};

const MAX_TITLE_LENGTH: usize = 80;
const MAX_DESCRIPTION_LENGTH: usize = 1000;

/// Declared in the order in which objectives are listed.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ObjectiveStatus {
    #[default]
    InProgress,
    Paused,
    Completed,
}

impl ObjectiveStatus {
    pub const ALL: [Self; 3] = [Self::InProgress, Self::Paused, Self::Completed];

    pub fn label(self) -> &'static str {
        match self {
            Self::InProgress => "En progreso",
            Self::Paused => "En pausa",
            Self::Completed => "Completado",
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::InProgress => "in_progress",
            Self::Paused => "paused",
            Self::Completed => "completed",
        }
    }

    pub fn parse(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|status| status.as_str() == code)
    }
}

/// An objective as typed. The status defaults to in progress.
#[derive(Debug, Default, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["title"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct ObjectiveForm {
    pub title: String,
    pub description: Option<String>,
    /// `in_progress`, `paused` or `completed`.
    pub status: Option<String>,
    /// `YYYY-MM-DD`.
    pub due_date: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Objective {
    pub title: String,
    pub description: Option<String>,
    pub status: ObjectiveStatus,
    pub due_date: Option<NaiveDate>,
}

impl ObjectiveForm {
    pub fn check(&self) -> Checked<Objective> {
        let mut errors = FieldErrors::default();
        let missing = "Título requerido. Dale un nombre a tu objetivo.";
        let title = required_line(&self.title, MAX_TITLE_LENGTH, missing);
        let title = errors.check("title", title);
        let description = self.description.as_deref().unwrap_or_default();
        let description = optional_text(description, MAX_DESCRIPTION_LENGTH);
        let description = errors.check("description", description);
        let status = errors.check("status", status(self.status.as_deref()));
        let due_date = errors.check("due_date", optional_date(self.due_date.as_deref()));
        errors.finish(|| {
            Some(Objective {
                title: title?,
                description: description?,
                status: status?,
                due_date: due_date?,
            })
        })
    }
}

fn status(typed: Option<&str>) -> CheckedValue<ObjectiveStatus> {
    match typed.map(str::trim) {
        None | Some("") => Ok(ObjectiveStatus::default()),
        Some(code) => ObjectiveStatus::parse(code)
            .ok_or_else(|| "Estado no permitido. Usá: in_progress, paused, completed".into()),
    }
}

/// Sorts by status, then by due date with undated ones last, then oldest first.
pub fn sort_key<C: Ord>(
    status: ObjectiveStatus,
    due_date: Option<NaiveDate>,
    created: C,
) -> impl Ord {
    (status, due_date.is_none(), due_date, created)
}
