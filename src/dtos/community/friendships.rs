//! Friends, and the students of a program.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;
use valka_domain::{ability::Role, profile::FriendshipState};

use crate::{
    dtos::accounts::MemberSummary,
    models::members::Member,
    queries::students::{self, StudentPage},
};

#[derive(Deserialize, JsonSchema, TS)]
pub struct FriendRequest {
    pub member_id: Uuid,
}

#[derive(Deserialize, JsonSchema)]
pub struct FriendshipEnding {
    /// What the caller means to end. If a request or a friendship of another kind has taken its
    /// place, that one stays and the answer is 409.
    pub expected: Option<FriendshipState>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Friendship {
    pub friendship: FriendshipState,
}

/// A friend, someone with a request pending either way, or someone whom the member has blocked.
#[derive(Serialize, JsonSchema, TS)]
pub struct Acquaintance {
    #[serde(flatten)]
    pub member: MemberSummary,
    pub friendship: FriendshipState,
}

impl From<(Member, FriendshipState)> for Acquaintance {
    fn from((member, friendship): (Member, FriendshipState)) -> Self {
        Self {
            member: (&member).into(),
            friendship,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Students {
    /// Null for staff, who see every program.
    pub program_name: Option<String>,
    pub total: u64,
    pub students: Vec<Student>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Student {
    #[serde(flatten)]
    pub member: MemberSummary,
    pub friendship: FriendshipState,
    /// Null when the profile is closed to the caller.
    pub details: Option<StudentDetails>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct StudentDetails {
    pub is_admin: bool,
    pub role: Role,
    pub program_name: String,
}

impl From<StudentPage> for Students {
    fn from(
        StudentPage {
            relationships,
            program_name,
            total,
            students,
        }: StudentPage,
    ) -> Self {
        let students = students.into_iter().map(
            |students::Student {
                 member,
                 program_name,
             }| Student {
                member: (&member).into(),
                friendship: relationships.state(member.id),
                details: relationships.can_see(&member).then(|| StudentDetails {
                    is_admin: member.is_admin(),
                    role: *member.role,
                    program_name,
                }),
            },
        );
        Self {
            program_name,
            total,
            students: students.collect(),
        }
    }
}
