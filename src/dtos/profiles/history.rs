//! A member's full history. It is for them only: it carries their notes and RPE.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use valka_domain::workout::SetKind;

use super::AttemptSummary;
use crate::{
    dtos::{
        accounts::MemberSummary, completions::path_of, dashboard::BadgeStatus, rolls::CoachMark,
        workouts::free_path_of,
    },
    models::{completions::Completion, logged_sets::StoredSet, points::Award},
    queries::profiles::{Entry, EntryKind, HistoryOverview, LeaderboardRow, Page},
};

#[derive(Serialize, JsonSchema, TS)]
pub struct FullHistory {
    pub today: NaiveDate,
    pub points: i64,
    pub sessions_per_day: BTreeMap<NaiveDate, u32>,
    /// Oldest first.
    pub rpe: Vec<RpePoint>,
    pub attempts: Vec<AttemptSummary>,
    pub badges: Vec<BadgeStatus>,
    pub weekly_table: Vec<WeeklyPlace>,
    pub logbook: HistoryPage<LogbookEntry>,
    pub ledger: HistoryPage<LedgerEntry>,
}

/// Newest first.
#[derive(Serialize, JsonSchema, TS)]
#[schemars(rename = "{T}Page")]
pub struct HistoryPage<T> {
    pub items: Vec<T>,
    pub has_more: bool,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RpePoint {
    pub date: DateTime<Utc>,
    pub value: f64,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct WeeklyPlace {
    pub member: MemberSummary,
    pub rank: usize,
    pub points: i64,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct LogbookEntry {
    /// Unique across completions and workouts.
    pub key: String,
    pub title: String,
    /// Where it is corrected and undone. Null for an imported workout.
    pub path: Option<String>,
    /// Null for a free or an imported workout.
    pub program_name: Option<String>,
    /// The session's week, as it was named then.
    pub week_label: Option<String>,
    pub rpe: Option<f64>,
    pub notes: Option<String>,
    pub performed_at: DateTime<Utc>,
    pub duration_seconds: Option<i32>,
    pub sets: Vec<LogbookSet>,
    /// Set when a coach logged it in a class.
    pub coach_mark: Option<CoachMark>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct LogbookSet {
    pub position: i32,
    pub exercise: String,
    pub reps: Option<i32>,
    pub seconds: Option<i32>,
    pub distance_m: Option<i32>,
    pub load_kg: Option<f64>,
    pub is_warm_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub kind: Option<SetKind>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct LedgerEntry {
    pub id: i64,
    pub points: i32,
    pub session_title: Option<String>,
    pub earned_at: DateTime<Utc>,
}

impl From<HistoryOverview> for FullHistory {
    fn from(history_overview: HistoryOverview) -> Self {
        Self {
            today: history_overview.today,
            points: history_overview.points,
            sessions_per_day: history_overview.sessions_per_day,
            rpe: history_overview
                .rpe
                .into_iter()
                .map(|(date, value)| RpePoint { date, value })
                .collect(),
            attempts: history_overview
                .attempts
                .into_iter()
                .map(Into::into)
                .collect(),
            badges: BadgeStatus::all(&history_overview.badges),
            weekly_table: history_overview
                .weekly_table
                .into_iter()
                .map(Into::into)
                .collect(),
            logbook: history_overview.logbook.into(),
            ledger: history_overview.ledger.into(),
        }
    }
}

impl<Row: Into<T>, T> From<Page<Row>> for HistoryPage<T> {
    fn from(page: Page<Row>) -> Self {
        Self {
            items: page.items.into_iter().map(Into::into).collect(),
            has_more: page.has_more,
        }
    }
}

impl From<LeaderboardRow> for WeeklyPlace {
    fn from(place: LeaderboardRow) -> Self {
        Self {
            member: (&place.member).into(),
            rank: place.rank,
            points: place.points,
        }
    }
}

impl From<Entry> for LogbookEntry {
    fn from(
        Entry {
            kind,
            duration_seconds,
            sets,
            coach_mark,
        }: Entry,
    ) -> Self {
        let sets = sets.into_iter().map(Into::into).collect();
        match kind {
            EntryKind::Completed(completion, attempt) => Self {
                key: format!("completion-{}", completion.id),
                path: attempt
                    .as_ref()
                    .map(|attempt| path_of(&completion, attempt)),
                title: completion.session_title,
                program_name: attempt.map(|attempt| attempt.program_name),
                week_label: completion.week_label,
                rpe: Some(completion.rpe),
                notes: completion.notes,
                performed_at: completion.completed_at,
                duration_seconds,
                sets,
                coach_mark: None,
            },
            EntryKind::Workout(workout) => Self {
                key: format!("import-{}", workout.id),
                path: free_path_of(&workout),
                title: workout.title,
                program_name: None,
                week_label: None,
                rpe: workout.rpe,
                notes: workout.notes,
                performed_at: workout.performed_at,
                duration_seconds,
                sets,
                coach_mark: coach_mark.map(Into::into),
            },
        }
    }
}

impl From<StoredSet> for LogbookSet {
    fn from(set: StoredSet) -> Self {
        Self {
            position: set.position,
            exercise: set.exercise,
            reps: set.reps,
            seconds: set.seconds,
            distance_m: set.distance_m,
            load_kg: set.load_kg,
            is_warm_up: set.is_warm_up,
            kind: set.kind.map(|kind| *kind),
        }
    }
}

impl From<(Award, Option<Completion>)> for LedgerEntry {
    fn from((award, completion): (Award, Option<Completion>)) -> Self {
        Self {
            id: award.id,
            points: award.points,
            session_title: completion.map(|completion| completion.session_title),
            earned_at: award.earned_at,
        }
    }
}
