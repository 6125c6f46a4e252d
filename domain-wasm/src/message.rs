//! Private messages between two members.

use serde::Deserialize;

use crate::validation::{Checked, FieldErrors, optional_text};

const MAX_LENGTH: usize = 2000;

#[derive(Debug, Default, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["body"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct MessageForm {
    pub body: String,
}

impl MessageForm {
    /// The text to send, trimmed and with its line breaks.
    pub fn check(&self) -> Checked<String> {
        optional_text(&self.body.replace("\r\n", "\n"), MAX_LENGTH)
            .and_then(|body| body.ok_or_else(|| "Escribí un mensaje.".into()))
            .map_err(|message| FieldErrors::of("body", message))
    }
}
