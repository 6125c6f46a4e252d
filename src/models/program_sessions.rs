//! One training session of a program, as the coach wrote it.

use valka_domain::exercise::ExerciseRow;

use super::prelude::*;

pub type ProgramSession = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "program_sessions")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub program_id: i64,
    pub week_id: i64,
    pub session_order: i32,
    pub title: String,
    pub objective: Option<String>,
    pub video_url: Option<String>,
    pub exercises: Document<Vec<ExerciseRow>>,
    /// Rises with each edit, so that one admin cannot overwrite another.
    pub revision: i32,
}

impl ActiveModelBehavior for ActiveModel {}

/// [`ProgramSession::has_exercises`] in SQL. A quote inside a row's text is stored escaped, so only
/// a row's own tag can match.
pub const HAS_EXERCISES: &str = r#"exercises LIKE '%"type":"exercise"%'"#;

impl ProgramSession {
    pub fn has_exercises(&self) -> bool {
        self.exercises
            .iter()
            .any(|row| matches!(row, ExerciseRow::Exercise(_)))
    }
}
