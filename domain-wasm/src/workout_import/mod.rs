//! Reads the CSV exports of Hevy and Strong, also after a spreadsheet has saved them again.

mod columns;
mod dates;
mod numbers;
mod questions;
mod rows;
mod workouts;

use std::fmt;

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use crate::workout::LoggedSet;

/// The largest file that is read.
pub const MAX_BYTES: usize = 5 * 1024 * 1024;
/// The most rows that one file holds, without its header.
pub const MAX_ROWS: usize = 50_000;
/// The most workouts that one file holds.
pub const MAX_WORKOUTS: usize = 3_000;
const MAX_LISTED_ROWS: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SourceApp {
    Hevy,
    Strong,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WeightUnit {
    Kg,
    Lb,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// What the member said about the file. What the file itself says comes first.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ImportAnswers {
    pub weight_unit: Option<WeightUnit>,
    pub date_order: Option<DateOrder>,
}

/// Something that the file leaves open, with a value of the file to jog the memory.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "about", rename_all = "snake_case")]
pub enum ImportQuestion {
    WeightUnit { line: usize, example: String },
    DateOrder { line: usize, example: String },
}

impl ImportQuestion {
    fn what_is_missing(&self) -> String {
        match self {
            Self::WeightUnit { .. } => "Falta decir si los pesos están en kilos o en libras.",
            Self::DateOrder { .. } => "Falta decir si en las fechas va primero el día o el mes.",
        }
        .to_owned()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BadRow {
    /// The line of the file on which the row starts, from 1.
    pub line: usize,
    pub message: String,
}

/// Why a file gave no workouts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unread {
    /// The file as a whole is of no use; the message says why.
    File(String),
    /// The first bad rows, and how many there are in all.
    Rows {
        first: Vec<BadRow>,
        count: usize,
    },
    Questions(Vec<ImportQuestion>),
}

impl fmt::Display for Unread {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences: Vec<String> = match self {
            Self::File(message) => vec![message.clone()],
            Self::Rows { first, .. } => first
                .iter()
                .map(|row| format!("Línea {}. {}", row.line, row.message))
                .collect(),
            Self::Questions(questions) => questions
                .iter()
                .map(ImportQuestion::what_is_missing)
                .collect(),
        };
        formatter.write_str(&sentences.join(" "))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Export {
    pub app: SourceApp,
    /// Oldest first.
    pub workouts: Vec<ExportedWorkout>,
    /// Runs and other distances, and sets with neither repetitions nor seconds.
    pub skipped_sets: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ExportedWorkout {
    /// Local time, to the minute because spreadsheets drop seconds. It identifies the workout.
    pub started_at: NaiveDateTime,
    pub title: String,
    pub duration_seconds: Option<u32>,
    pub notes: Option<String>,
    pub sets: Vec<LoggedSet>,
}

/// Reads a whole export, or nothing of it. `now` is the member's local time.
pub fn read_export(
    text: &str,
    answers: ImportAnswers,
    now: NaiveDateTime,
) -> Result<Export, Unread> {
    let (columns, rows) = rows::read_table(text).map_err(Unread::File)?;
    let conventions = questions::settle(&columns, &rows, answers).map_err(Unread::Questions)?;
    workouts::gather(&columns, &rows, conventions, now)
}

/// A cell as a message quotes it.
fn quoted(cell: &str) -> String {
    format!("«{}»", crate::text::truncate_at_word(cell, 40))
}
