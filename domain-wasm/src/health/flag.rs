//! Picks the one of an athlete's notes that the coach should read.

use chrono::NaiveDate;
use serde::Serialize;

use super::{Urgency, assess};
use crate::survey::LeaveReason;

/// For how many days a note is worth raising.
pub const FLAG_DAYS: i64 = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(rename = "NoteSource")
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "NoteSource"))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Training,
    LeaveSurvey,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    on: NaiveDate,
    source: Source,
    text: String,
}

impl Note {
    pub fn of_training(on: NaiveDate, text: String) -> Self {
        Self {
            on,
            source: Source::Training,
            text,
        }
    }

    /// Choosing 'Lesión' says as much as writing it.
    pub fn of_leave_survey(on: NaiveDate, reason: LeaveReason, comments: Option<String>) -> Self {
        let mut text = comments.unwrap_or_default();
        if reason == LeaveReason::Lesion && assess(&text).is_none() {
            text = format!("Motivo: lesión. {text}");
        }
        Self {
            on,
            source: Source::LeaveSurvey,
            text,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flag {
    pub on: NaiveDate,
    pub source: Source,
    pub urgency: Urgency,
    pub quote: String,
}

impl Flag {
    /// The most urgent of the recent notes, and of those the latest. In one day, the first given.
    pub fn among(notes: &[Note], today: NaiveDate) -> Option<Self> {
        let recent = notes
            .iter()
            .filter(|note| (today - note.on).num_days() <= FLAG_DAYS);
        let flags = recent.filter_map(|note| {
            let found = assess(&note.text)?;
            Some(Self {
                on: note.on,
                source: note.source,
                urgency: found.urgency,
                quote: found.quote,
            })
        });
        flags.rev().max_by_key(|flag| (flag.urgency, flag.on))
    }
}
