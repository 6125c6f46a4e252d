//! What a member can be told, which of it they want, and when.

mod preferences;
mod reminder;

pub use preferences::{Preferences, PreferencesForm, can_wait};
pub use reminder::{DAYS_UNANSWERED, LATEST, Reminder, Run, next_hour};
use serde::{Deserialize, Serialize};

use crate::{
    ability::{Ability, Role},
    health,
};

/// For how many days a notification is listed.
pub const KEPT_DAYS: i64 = 90;
/// How much of a message or a comment a notification repeats.
pub const PREVIEW_LENGTH: usize = 120;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NotificationKind {
    TrainingDay,
    ClassSoon,
    ClassChanged,
    ClassCancelled,
    FreedPlace,
    Message,
    Comment,
    /// A request, and its acceptance.
    FriendRequest,
    Applause,
    /// A coach logged a result for the member, or confirmed a step or a record of theirs.
    CoachEntry,
    Assignment,
    Announcement,
    PainFlag,
    /// A comment on someone else's workout, in a thread where the staff member has written.
    Reply,
    Report,
    Applicant,
}

/// What may be shown outside the app: on a lock screen, or in a mail.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockScreen {
    pub title: String,
    pub text: String,
}

impl NotificationKind {
    /// In the order of the settings page.
    pub const ALL: &[Self] = &[
        Self::TrainingDay,
        Self::ClassSoon,
        Self::ClassChanged,
        Self::ClassCancelled,
        Self::FreedPlace,
        Self::Announcement,
        Self::Message,
        Self::Comment,
        Self::CoachEntry,
        Self::Assignment,
        Self::FriendRequest,
        Self::Applause,
        Self::PainFlag,
        Self::Reply,
        Self::Report,
        Self::Applicant,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::TrainingDay => "Días de entrenamiento",
            Self::ClassSoon => "Clases por empezar",
            Self::ClassChanged => "Cambios en tus clases",
            Self::ClassCancelled => "Clases canceladas",
            Self::FreedPlace => "Lugares que se liberan",
            Self::Announcement => "Anuncios del club",
            Self::Message => "Mensajes",
            Self::Comment => "Comentarios en tus entrenamientos",
            Self::CoachEntry => "Resultados anotados o confirmados",
            Self::Assignment => "Programas que te asignan",
            Self::FriendRequest => "Solicitudes de amistad",
            Self::Applause => "Aplausos",
            Self::PainFlag => "Alumnos con dolor o lesión",
            Self::Reply => "Respuestas a tus comentarios",
            Self::Report => "Reportes",
            Self::Applicant => "Solicitudes de ingreso",
        }
    }

    /// What it takes to get it, and to go on seeing it. `None` for every member.
    pub fn ability(self) -> Option<Ability> {
        match self {
            Self::PainFlag | Self::Reply => Some(Ability::SeeAthletes),
            Self::Report | Self::Applicant => Some(Ability::ManageMembers),
            _ => None,
        }
    }

    pub fn is_for(self, role: Role) -> bool {
        self.ability().is_none_or(|ability| role.can(ability))
    }

    /// It tells of nothing that happened, so one that is turned off is not even listed.
    pub fn is_reminder(self) -> bool {
        matches!(self, Self::TrainingDay | Self::ClassSoon)
    }

    /// Only the club's own words pass whole, unless they speak of health. What people write to each
    /// other, and what they train, always may; and for staff, even a name would say who is hurt.
    pub fn lock_screen(self, title: &str, text: &str) -> LockScreen {
        let (title, text) = match self {
            Self::ClassCancelled | Self::Announcement if health::assess(text).is_some() => {
                (title, "Abrí la app para ver los detalles.")
            }
            Self::TrainingDay
            | Self::ClassSoon
            | Self::ClassChanged
            | Self::ClassCancelled
            | Self::FreedPlace
            | Self::Announcement
            | Self::FriendRequest
            | Self::Assignment => (title, text),
            Self::Message | Self::Comment => (title, "Abrí la app para leerlo."),
            Self::Applause => ("Te aplaudieron", "Abrí la app para ver quién fue."),
            Self::CoachEntry => ("Novedades de tu entrenador", "Abrí la app para verlas."),
            Self::PainFlag | Self::Reply | Self::Report | Self::Applicant => (
                "Novedad para el equipo",
                "Hay algo para revisar. Abrí la app para verlo.",
            ),
        };
        LockScreen {
            title: title.to_owned(),
            text: text.to_owned(),
        }
    }
}
