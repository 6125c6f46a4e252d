//! What staff tell many members at once, and to whom.

use serde::{Deserialize, Serialize};

use crate::{
    text::truncate_at_word,
    validation::{Checked, FieldErrors, field, optional_text},
};

pub const MAX_TEXT_LENGTH: usize = 2000;
/// From one of the staff.
pub const MAX_PER_HOUR: i32 = 20;
/// How long an unread one stays on the dashboard.
pub const DAYS_ON_DASHBOARD: i64 = 7;
const EXCERPT_LENGTH: usize = 160;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AudienceKind {
    Everyone,
    Program,
    Class,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// Those who train it now, in its original form or adapted.
    Program(i64),
    /// Those who are booked or waiting.
    Class(i64),
}

impl Audience {
    pub fn kind(self) -> AudienceKind {
        match self {
            Self::Everyone => AudienceKind::Everyone,
            Self::Program(_) => AudienceKind::Program,
            Self::Class(_) => AudienceKind::Class,
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "json-schema", schemars(extend("required" = ["audience"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct AudienceForm {
    pub audience: Option<AudienceKind>,
    pub program_id: Option<i64>,
    pub class_id: Option<i64>,
}

impl AudienceForm {
    /// Nothing stands for everyone by default, so that a slip never reaches the whole club.
    pub fn check(&self) -> Checked<Audience> {
        use AudienceKind::{Class, Everyone, Program};
        let problem = match (self.audience, self.program_id, self.class_id) {
            (Some(Everyone), None, None) => return Ok(Audience::Everyone),
            (Some(Program), Some(id), None) => return Ok(Audience::Program(id)),
            (Some(Class), None, Some(id)) => return Ok(Audience::Class(id)),
            (None, ..) => "Elegí a quiénes va el anuncio.",
            (Some(Program), None, None) => "Elegí el programa.",
            (Some(Class), None, None) => "Elegí la clase.",
            _ => "Un anuncio va a todo el club, a un programa o a una clase: elegí uno solo.",
        };
        Err(FieldErrors::of("audience", problem))
    }
}

impl From<Audience> for AudienceForm {
    fn from(audience: Audience) -> Self {
        let (program_id, class_id) = match audience {
            Audience::Everyone => (None, None),
            Audience::Program(id) => (Some(id), None),
            Audience::Class(id) => (None, Some(id)),
        };
        Self {
            audience: Some(audience.kind()),
            program_id,
            class_id,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "json-schema", schemars(extend("required" = ["audience", "text"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AnnouncementForm {
    #[serde(flatten)]
    pub to: AudienceForm,
    #[serde(default)]
    pub text: String,
}

impl AnnouncementForm {
    pub fn check(&self) -> Checked<(Audience, String)> {
        let audience = self.to.check()?;
        let text = optional_text(&self.text, MAX_TEXT_LENGTH)
            .and_then(|text| text.ok_or_else(|| "Escribí el anuncio primero.".to_owned()));
        Ok((audience, field("text", text)?))
    }
}

/// Its beginning, on one line, for a notification.
pub fn excerpt(text: &str) -> String {
    truncate_at_word(text, EXCERPT_LENGTH)
}
