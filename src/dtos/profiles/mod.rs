//! Profiles. Other members receive these shapes, so none holds an e-mail address, notes or RPE.

pub mod cards;
pub mod history;
pub mod objectives;
pub mod records;
pub mod settings;

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use valka_domain::{
    ability::Role, objective::ObjectiveForm, profile::FriendshipState, progress::EnrollmentStatus,
    record::RecordForm,
};

use self::{objectives::Objective, records::RecordSeries};
use super::{
    accounts::{MemberSummary, Viewer},
    community::friendships::Acquaintance,
    dashboard::BadgeStatus,
    guardians::{AgeStatus, EmergencyContact},
};
use crate::{
    models::{attempts::Standing, members::Member},
    queries::profiles::{self, AttemptResult},
};

typescript![
    Profile,
    OwnProfileScreen,
    ObjectiveForm,
    RecordForm,
    EditProfileScreen,
    cards::DashboardCards,
    history::FullHistory,
    settings::AccountDeletion,
    settings::EmailChange,
    settings::EmailChanged,
    settings::PasswordChange,
];

#[derive(Serialize, JsonSchema, TS)]
pub struct Profile {
    #[serde(flatten)]
    pub member: MemberSummary,
    pub friendship: FriendshipState,
    pub can_message: bool,
    /// Null when the caller may see only the name and the avatar.
    pub details: Option<ProfileDetails>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ProfileDetails {
    pub username: Option<String>,
    pub role: Role,
    pub created_at: DateTime<Utc>,
    pub points: i64,
    pub sessions_count: i64,
    pub finished_programs_count: usize,
    pub current_program: Option<CurrentProgram>,
    /// Newest first, like the attempts.
    pub recent_sessions: Vec<FinishedSession>,
    pub attempts: Vec<AttemptSummary>,
    pub badges: Vec<BadgeStatus>,
    pub records: Vec<RecordSeries>,
    pub objectives: Vec<Objective>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct CurrentProgram {
    pub attempt_id: i64,
    pub name: String,
    pub started_at: DateTime<Utc>,
    pub completed_sessions_count: u32,
    pub total_sessions_count: u32,
    pub percent: u32,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct FinishedSession {
    pub id: i64,
    pub attempt_id: i64,
    pub title: String,
    /// As it was named then.
    pub week_label: Option<String>,
    pub program_name: Option<String>,
    pub completed_at: DateTime<Utc>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct AttemptSummary {
    pub id: i64,
    pub number: i32,
    pub program_name: String,
    /// As it read when the attempt ended.
    pub program_description: Option<String>,
    pub status: EnrollmentStatus,
    pub started_at: DateTime<Utc>,
    pub ended_at: Option<DateTime<Utc>>,
    pub days: Option<i64>,
    pub completed_sessions_count: i64,
}

#[derive(Serialize, TS)]
pub struct OwnProfileScreen {
    pub member: MemberSummary,
    /// Its `records` are empty: their tab asks for them.
    pub details: ProfileDetails,
    pub acquaintances: Vec<Acquaintance>,
    pub age: AgeStatus,
}

#[derive(Serialize, TS)]
pub struct EditProfileScreen {
    pub member: Viewer,
    pub age: AgeStatus,
    pub emergency_contact: Option<EmergencyContact>,
}

impl From<profiles::Profile> for Profile {
    fn from(profile: profiles::Profile) -> Self {
        Self {
            member: (&profile.member).into(),
            friendship: profile.friendship,
            can_message: profile.can_message,
            details: profile
                .details
                .map(|details| ProfileDetails::new(&profile.member, details)),
        }
    }
}

impl ProfileDetails {
    pub fn new(member: &Member, details: profiles::Details) -> Self {
        let recent_sessions = details
            .recent_sessions
            .into_iter()
            .map(|(completion, attempt)| FinishedSession {
                id: completion.id,
                attempt_id: completion.attempt_id,
                title: completion.session_title,
                week_label: completion.week_label,
                program_name: attempt.map(|attempt| attempt.program_name),
                completed_at: completion.completed_at,
            });
        let results = details.attempts.iter();
        Self {
            username: member.username.clone(),
            role: *member.role,
            created_at: member.created_at,
            points: details.points,
            sessions_count: results
                .clone()
                .map(|result| result.completed_sessions)
                .sum(),
            finished_programs_count: results
                .filter(|result| result.attempt.is_completed())
                .count(),
            current_program: details.standing.as_ref().map(Into::into),
            recent_sessions: recent_sessions.collect(),
            attempts: details.attempts.into_iter().map(Into::into).collect(),
            badges: BadgeStatus::all(&details.badges),
            records: details.records.into_iter().map(Into::into).collect(),
            objectives: details.objectives.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<&Standing> for CurrentProgram {
    fn from(standing: &Standing) -> Self {
        Self {
            attempt_id: standing.attempt.id,
            name: standing.program.name.clone(),
            started_at: standing.attempt.started_at,
            completed_sessions_count: standing.completed(),
            total_sessions_count: standing.total(),
            percent: standing.percent(),
        }
    }
}

impl From<AttemptResult> for AttemptSummary {
    fn from(
        AttemptResult {
            attempt,
            completed_sessions,
            days,
        }: AttemptResult,
    ) -> Self {
        Self {
            id: attempt.id,
            number: attempt.number,
            program_name: attempt.program_name,
            program_description: attempt.final_description,
            status: *attempt.status,
            started_at: attempt.started_at,
            ended_at: attempt.ended_at,
            days,
            completed_sessions_count: completed_sessions,
        }
    }
}
