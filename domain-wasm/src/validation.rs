//! Collects a form's Spanish messages, one per field.

use serde::{Serialize, Serializer};

/// A checked form, or what is wrong with it.
pub type Checked<T> = Result<T, FieldErrors>;

/// A checked value, or the message that says what is wrong with it.
pub type CheckedValue<T> = Result<T, String>;

/// Messages by field name, in the order of the form. Serialises as an object.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(with = "std::collections::BTreeMap<String, String>")
)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "Partial<Record<string, string>>")
)]
pub struct FieldErrors(Vec<(String, String)>);

impl FieldErrors {
    pub fn of(field: &str, message: impl Into<String>) -> Self {
        Self(vec![(field.to_owned(), message.into())])
    }

    /// Gives the value, or notes its message under `field`.
    pub fn check<T>(&mut self, field: &str, value: CheckedValue<T>) -> Option<T> {
        value
            .map_err(|message| self.0.push((field.to_owned(), message)))
            .ok()
    }

    /// Ends the checks: `build` unwraps the values that [`Self::check`] gave.
    pub fn finish<T>(self, build: impl FnOnce() -> Option<T>) -> Checked<T> {
        if self.0.is_empty() {
            build().ok_or(self)
        } else {
            Err(self)
        }
    }

    pub fn get(&self, field: &str) -> Option<&str> {
        let found = self.0.iter().find(|(name, _)| name == field);
        found.map(|(_, message)| message.as_str())
    }

    pub fn first_message(&self) -> Option<&str> {
        self.0.first().map(|(_, message)| message.as_str())
    }
}

impl Serialize for FieldErrors {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(field, message)| (field, message)))
    }
}

/// The check of a form that has one field.
pub fn field<T>(name: &str, value: CheckedValue<T>) -> Checked<T> {
    value.map_err(|message| FieldErrors::of(name, message))
}

/// One trimmed line of at most `max` characters; `missing` is the message for a blank one.
pub fn required_line(typed: &str, max: usize, missing: &str) -> CheckedValue<String> {
    optional_line(typed, max)?.ok_or_else(|| missing.to_owned())
}

/// One trimmed line, with runs of white space made one space; `None` when blank.
pub fn optional_line(typed: &str, max: usize) -> CheckedValue<Option<String>> {
    optional_text(&crate::text::squish(typed), max)
}

/// Trimmed text that may span lines; `None` when blank.
pub fn optional_text(typed: &str, max: usize) -> CheckedValue<Option<String>> {
    let text = typed.trim();
    if text
        .chars()
        .any(|c| c.is_control() && !matches!(c, '\n' | '\r' | '\t'))
    {
        return Err("El texto tiene un carácter de control que no se puede guardar.".to_owned());
    }
    let length = text.chars().count();
    if length > max {
        return Err(format!(
            "El texto tiene {length} caracteres y el máximo es {max}."
        ));
    }
    Ok(crate::text::has_visible_characters(text).then(|| text.to_owned()))
}
