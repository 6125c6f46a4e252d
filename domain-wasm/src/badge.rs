//! The badges, and the rule that earns each.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Badge {
    FirstSession,
    PerfectWeek,
    TenSessions,
    FinishedProgram,
    FiftySessions,
}

/// What the rules look at.
#[derive(Debug, Default, Clone, Copy)]
pub struct Milestones {
    pub sessions: u32,
    pub has_perfect_week: bool,
    pub has_finished_program: bool,
}

impl Badge {
    pub const ALL: [Self; 5] = [
        Self::FirstSession,
        Self::PerfectWeek,
        Self::TenSessions,
        Self::FinishedProgram,
        Self::FiftySessions,
    ];

    pub fn is_earned(self, milestones: Milestones) -> bool {
        match self {
            Self::FirstSession => milestones.sessions >= 1,
            Self::PerfectWeek => milestones.has_perfect_week,
            Self::TenSessions => milestones.sessions >= 10,
            Self::FinishedProgram => milestones.has_finished_program,
            Self::FiftySessions => milestones.sessions >= 50,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::FirstSession => "Primera sesión",
            Self::PerfectWeek => "Semana perfecta",
            Self::TenSessions => "10 sesiones",
            Self::FinishedProgram => "Programa completado",
            Self::FiftySessions => "50 sesiones",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::FirstSession => "Completá tu primera sesión.",
            Self::PerfectWeek => "Entrená todos tus días de una semana, de lunes a domingo.",
            Self::TenSessions => "Completá 10 sesiones.",
            Self::FinishedProgram => "Terminá un programa entero.",
            Self::FiftySessions => "Completá 50 sesiones.",
        }
    }

    /// Shown with the badge. They never enter the points ledger.
    pub fn points(self) -> u32 {
        match self {
            Self::FirstSession => 10,
            Self::PerfectWeek => 25,
            Self::TenSessions => 50,
            Self::FinishedProgram => 100,
            Self::FiftySessions => 200,
        }
    }
}
