//! What staff may do. Code asks for an ability, and only the table here names roles.

use serde::{Deserialize, Serialize};

use crate::account;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    Admin,
    Coach,
    User,
}

impl From<account::Role> for Role {
    fn from(released: account::Role) -> Self {
        match released {
            account::Role::Admin => Self::Admin,
            account::Role::User => Self::User,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ability {
    /// The home of `/admin`.
    OpenAdmin,
    /// Anyone's training, notes and private profile, and the coach's view.
    SeeAthletes,
    /// Comment on workouts, keep notes on athletes and give them programs.
    CoachAthletes,
    /// Write to anyone, and be written to by anyone.
    MessageAnyone,
    /// Write and import programs, and see the unpublished ones.
    EditPrograms,
    DeletePrograms,
    /// A program as a file, to take elsewhere.
    ExportPrograms,
    /// Exercises, lessons and ladders.
    EditLibrary,
    /// Read what people ask the assistant, and publish answers on the public site.
    ReviewQuestions,
    /// Videos and covers.
    UploadMedia,
    /// Write the timetable, take the roll, and log and confirm results for others.
    RunClasses,
    /// Tell the club, a program's students or a class something.
    Announce,
    /// The lists of enrollments, completions and surveys, which show e-mail addresses.
    SeeActivity,
    /// Those lists as files.
    ExportActivity,
    /// Accounts: invitations, roles, suspensions, consents, reports, reset links and reviews.
    ManageMembers,
    /// The club's details, the audit page, visit counts, metrics, and whatever has no ability of its own.
    ManageClub,
}

impl Ability {
    pub const ALL: &[Self] = &[
        Self::OpenAdmin,
        Self::SeeAthletes,
        Self::CoachAthletes,
        Self::MessageAnyone,
        Self::EditPrograms,
        Self::DeletePrograms,
        Self::ExportPrograms,
        Self::EditLibrary,
        Self::ReviewQuestions,
        Self::UploadMedia,
        Self::RunClasses,
        Self::Announce,
        Self::SeeActivity,
        Self::ExportActivity,
        Self::ManageMembers,
        Self::ManageClub,
    ];

    pub fn roles(self) -> impl Iterator<Item = Role> {
        let roles = ROLES.iter().map(|(role, ..)| *role);
        roles.filter(move |role| role.can(self))
    }
}

/// Each role, what the interface calls it, and what it may do beyond a member's own things.
pub const ROLES: &[(Role, &str, &[Ability])] = &[
    (Role::Admin, "Admin", Ability::ALL),
    (
        Role::Coach,
        "Entrenador",
        &[
            Ability::OpenAdmin,
            Ability::SeeAthletes,
            Ability::CoachAthletes,
            Ability::MessageAnyone,
            Ability::EditPrograms,
            Ability::EditLibrary,
            Ability::UploadMedia,
            Ability::RunClasses,
            Ability::Announce,
        ],
    ),
    (Role::User, "Alumno", &[]),
];

impl Role {
    pub fn can(self, ability: Ability) -> bool {
        (ROLES.iter()).any(|(role, _, abilities)| *role == self && abilities.contains(&ability))
    }

    pub fn is_staff(self) -> bool {
        self.can(Ability::OpenAdmin)
    }

    pub fn label(self) -> &'static str {
        let row = ROLES.iter().find(|(role, ..)| *role == self);
        row.map_or("", |(_, label, _)| label)
    }
}
