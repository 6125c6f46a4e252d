//! The three lists of the activity screen.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use valka_domain::{
    progress::EnrollmentStatus,
    survey::{LeaveReason, TrainingGoal},
};

use super::Paged;
use crate::{
    db::{columns::Coded, listing::PageOf},
    dtos::accounts::MemberSummary,
    models::programs::Program,
    queries::activity::{CompletionRow, EnrollmentRow, SurveyRow, SurveyTotals},
};

#[derive(Serialize, TS)]
pub struct ActivityScreen {
    pub programs: Vec<ProgramChoice>,
    pub enrollments: Paged<EnrollmentActivity>,
}

#[derive(Serialize, TS)]
pub struct ProgramChoice {
    pub id: i64,
    pub name: String,
}

impl From<Program> for ProgramChoice {
    fn from(program: Program) -> Self {
        Self {
            id: program.id,
            name: program.name,
        }
    }
}

/// One attempt: a member who enrols again has another.
#[derive(Serialize, JsonSchema, TS)]
pub struct EnrollmentActivity {
    pub id: i64,
    pub member: MemberSummary,
    pub program_name: String,
    pub attempt: i32,
    pub status: EnrollmentStatus,
    pub status_label: &'static str,
    pub started_at: DateTime<Utc>,
}

impl From<EnrollmentRow> for EnrollmentActivity {
    fn from(row: EnrollmentRow) -> Self {
        Self {
            id: row.id,
            member: (&row.participant).into(),
            program_name: row.participant.program_name,
            attempt: row.number,
            status: *row.status,
            status_label: row.status.label(),
            started_at: row.started_at,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct CompletionActivity {
    pub id: i64,
    pub member: MemberSummary,
    pub program_name: String,
    pub session_title: String,
    pub rpe: f64,
    pub notes: Option<String>,
    pub completed_at: DateTime<Utc>,
}

impl From<CompletionRow> for CompletionActivity {
    fn from(row: CompletionRow) -> Self {
        Self {
            id: row.id,
            member: (&row.participant).into(),
            program_name: row.participant.program_name,
            session_title: row.session_title,
            rpe: row.rpe,
            notes: row.notes,
            completed_at: row.completed_at,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct SurveyActivity {
    pub id: i64,
    pub member: MemberSummary,
    pub program_name: String,
    pub reason_label: &'static str,
    pub goal_label: &'static str,
    pub recommend: bool,
    pub comments: Option<String>,
    pub created_at: DateTime<Utc>,
}

impl From<SurveyRow> for SurveyActivity {
    fn from(row: SurveyRow) -> Self {
        Self {
            id: row.id,
            member: (&row.participant).into(),
            program_name: row.participant.program_name,
            reason_label: row.reason.label(),
            goal_label: row.goal.label(),
            recommend: row.recommend,
            comments: row.comments,
            created_at: row.created_at,
        }
    }
}

/// A page of surveys, and sums over all the pages.
#[derive(Serialize, JsonSchema, TS)]
pub struct SurveyReport {
    pub surveys: Paged<SurveyActivity>,
    pub recommend_count: i64,
    pub reasons: Vec<SurveyTally<LeaveReason>>,
    pub goals: Vec<SurveyTally<TrainingGoal>>,
}

#[derive(Serialize, JsonSchema, TS)]
#[schemars(rename = "{Code}Tally")]
pub struct SurveyTally<Code> {
    pub code: Code,
    pub label: &'static str,
    pub count: i64,
}

impl SurveyReport {
    pub fn new(page: PageOf<SurveyRow>, totals: SurveyTotals) -> Self {
        Self {
            surveys: page.into(),
            recommend_count: totals.recommend_count,
            reasons: tallies(totals.reasons, LeaveReason::label),
            goals: tallies(totals.goals, TrainingGoal::label),
        }
    }
}

fn tallies<Code: Copy>(
    counts: Vec<(Coded<Code>, i64)>,
    label: fn(Code) -> &'static str,
) -> Vec<SurveyTally<Code>> {
    let tally = |(Coded(code), count)| SurveyTally {
        code,
        label: label(code),
        count,
    };
    counts.into_iter().map(tally).collect()
}
