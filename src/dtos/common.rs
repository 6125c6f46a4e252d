//! The shapes that every part of the API shares.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use valka_domain::validation::FieldErrors;

typescript![Done, Problem];

/// The answer of an action that has nothing to tell.
#[derive(Serialize, JsonSchema, TS)]
pub struct Done {}

/// Why a request was refused.
#[derive(Serialize, JsonSchema, TS)]
pub struct Problem {
    /// The status in a word, such as `not_found` or `invalid`.
    pub error: &'static str,
    /// In Spanish, fit to show.
    pub message: String,
    pub fields: FieldErrors,
}
