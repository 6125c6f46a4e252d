//! The survey that a member answers on leaving a program.

use serde::{Deserialize, Serialize};

use crate::validation::{Checked, FieldErrors, optional_text};

const MAX_COMMENTS_LENGTH: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LeaveReason {
    NoTiempo,
    MuyDificil,
    MuyFacil,
    Lesion,
    SinEquipo,
    NoMeGusta,
    Otro,
}

impl LeaveReason {
    pub const ALL: [Self; 7] = [
        Self::NoTiempo,
        Self::MuyDificil,
        Self::MuyFacil,
        Self::Lesion,
        Self::SinEquipo,
        Self::NoMeGusta,
        Self::Otro,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::NoTiempo => "Falta de tiempo",
            Self::MuyDificil => "Muy difícil",
            Self::MuyFacil => "Muy fácil",
            Self::Lesion => "Lesión",
            Self::SinEquipo => "Falta de equipo",
            Self::NoMeGusta => "No me gustó",
            Self::Otro => "Otro motivo",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TrainingGoal {
    Fuerza,
    Hipertrofia,
    BajarGrasa,
    Movilidad,
    Rendimiento,
    SaludGeneral,
}

impl TrainingGoal {
    pub const ALL: [Self; 6] = [
        Self::Fuerza,
        Self::Hipertrofia,
        Self::BajarGrasa,
        Self::Movilidad,
        Self::Rendimiento,
        Self::SaludGeneral,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Fuerza => "Fuerza",
            Self::Hipertrofia => "Hipertrofia",
            Self::BajarGrasa => "Bajar grasa",
            Self::Movilidad => "Movilidad",
            Self::Rendimiento => "Rendimiento",
            Self::SaludGeneral => "Salud general",
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["reason", "goal"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct LeaveForm {
    pub reason: Option<LeaveReason>,
    pub goal: Option<TrainingGoal>,
    pub recommend: bool,
    pub comments: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LeaveAnswers {
    pub reason: LeaveReason,
    pub goal: TrainingGoal,
    pub recommend: bool,
    pub comments: Option<String>,
}

impl LeaveForm {
    pub fn check(&self) -> Checked<LeaveAnswers> {
        let mut errors = FieldErrors::default();
        let reason = errors.check(
            "reason",
            self.reason.ok_or_else(|| "Elegí un motivo.".to_owned()),
        );
        let goal = errors.check(
            "goal",
            self.goal.ok_or_else(|| "Elegí tu objetivo.".to_owned()),
        );
        let comments = self.comments.as_deref().unwrap_or_default();
        let comments = errors.check("comments", optional_text(comments, MAX_COMMENTS_LENGTH));
        errors.finish(|| {
            Some(LeaveAnswers {
                reason: reason?,
                goal: goal?,
                recommend: self.recommend,
                comments: comments?,
            })
        })
    }
}
