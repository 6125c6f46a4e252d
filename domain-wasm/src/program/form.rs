//! The form that creates and edits a program.

use serde::Deserialize;

use super::{Level, MAX_SESSIONS_PER_WEEK, MAX_WEEKS, name_line};
use crate::{
    table::paragraphs,
    text::TypedNumber,
    validation::{Checked, CheckedValue, FieldErrors, optional_line, optional_text},
};

const MAX_DESCRIPTION: usize = 4000;
const MAX_URL: usize = 2000;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["name", "level"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProgramForm {
    #[serde(default)]
    pub name: String,
    pub description: Option<String>,
    /// `beginner`, `intermediate` or `advanced`, or its Spanish label.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Level"))]
    pub level: String,
    #[serde(default)]
    pub active: bool,
    pub cover_url: Option<String>,
    pub weeks: Option<TypedNumber>,
    pub sessions_per_week: Option<TypedNumber>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ProgramFields {
    pub name: String,
    pub description: Option<String>,
    pub level: Level,
    pub active: bool,
    pub cover_url: Option<String>,
    pub weeks: u32,
    pub sessions_per_week: u32,
}

impl ProgramForm {
    pub fn check(&self) -> Checked<ProgramFields> {
        let mut errors = FieldErrors::default();
        let name = errors.check("name", check_name(&self.name));
        let description = errors.check(
            "description",
            check_description(self.description.as_deref().unwrap_or("")),
        );
        let unknown_level = || "Elegí un nivel: Principiante, Intermedio o Avanzado.".to_owned();
        let level = errors.check("level", Level::parse(&self.level).ok_or_else(unknown_level));
        let weeks = errors.check("weeks", check_count(self.weeks.as_ref(), MAX_WEEKS));
        let sessions_per_week = errors.check(
            "sessions_per_week",
            check_count(self.sessions_per_week.as_ref(), MAX_SESSIONS_PER_WEEK),
        );
        let cover_url = errors.check(
            "cover_url",
            check_cover(self.cover_url.as_deref().unwrap_or("")),
        );
        errors.finish(|| {
            Some(ProgramFields {
                name: name?,
                description: description?,
                level: level?,
                active: self.active,
                cover_url: cover_url?,
                weeks: weeks?,
                sessions_per_week: sessions_per_week?,
            })
        })
    }
}

pub fn check_name(typed: &str) -> CheckedValue<String> {
    name_line(typed, "El nombre es obligatorio")
}

pub(crate) fn check_description(typed: &str) -> CheckedValue<Option<String>> {
    Ok(optional_text(typed, MAX_DESCRIPTION)?.map(|text| paragraphs(&text)))
}

/// A blank count is 0.
fn check_count(typed: Option<&TypedNumber>, max: usize) -> CheckedValue<u32> {
    let value = match typed {
        Some(TypedNumber::Text(text)) if text.trim().is_empty() => Some(0.0),
        Some(number) => number.value(),
        None => Some(0.0),
    };
    let count = value.filter(|&value| value.fract() == 0.0 && (0.0..=max as f64).contains(&value));
    count
        .map(|count| count as u32)
        .ok_or_else(|| format!("Ingresá un número entero entre 0 y {max}."))
}

fn check_cover(typed: &str) -> CheckedValue<Option<String>> {
    let Some(url) = optional_line(typed, MAX_URL)? else {
        return Ok(None);
    };
    let lower = url.to_ascii_lowercase();
    let after_origin = ["https://", "http://", "/uploads/"]
        .iter()
        .find_map(|start| lower.strip_prefix(start));
    if after_origin.is_some_and(|rest| rest.starts_with(|c: char| c.is_alphanumeric())) {
        Ok(Some(url.replace(' ', "%20")))
    } else {
        Err(
            "La portada tiene que ser una dirección que empiece con https://, o una imagen subida."
                .to_owned(),
        )
    }
}
