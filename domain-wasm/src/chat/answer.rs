//! A question and its answer, as an admin edits them for publication.

use serde::Deserialize;

use crate::{
    redact,
    validation::{Checked, FieldErrors, optional_text, required_line},
};

const QUESTION_MAX_CHARS: usize = 300;
const ANSWER_MAX_CHARS: usize = 8000;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AnswerForm {
    pub question: String,
    /// Markdown.
    pub answer: String,
}

/// Checked and redacted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AnonymousAnswer {
    pub question: String,
    pub answer: String,
}

impl AnswerForm {
    pub fn check(&self) -> Checked<AnonymousAnswer> {
        let mut errors = FieldErrors::default();
        let question = required_line(&self.question, QUESTION_MAX_CHARS, "Escribí la pregunta.");
        let answer = optional_text(&self.answer.replace("\r\n", "\n"), ANSWER_MAX_CHARS)
            .and_then(|text| text.ok_or_else(|| "Escribí la respuesta.".to_owned()));
        let question = errors.check("question", question);
        let answer = errors.check("answer", answer);
        errors.finish(|| {
            Some(AnonymousAnswer {
                question: redact(&question?),
                answer: redact(&answer?),
            })
        })
    }
}

/// Hides each word of `name`: a remote assistant is told a member's name, and may greet them by it.
pub fn without_name(text: &str, name: &str) -> String {
    const PARTICLES: [&str; 3] = ["del", "las", "los"];
    let is_gap = |c: char| !c.is_alphanumeric();
    let folded = crate::text::fold(name);
    let parts: Vec<&str> = folded
        .split(is_gap)
        .filter(|part| part.len() > 2 && !PARTICLES.contains(part))
        .collect();
    text.split_inclusive(is_gap)
        .map(|piece| {
            let word = piece.trim_end_matches(is_gap);
            if parts.contains(&crate::text::fold(word).as_str()) {
                piece.replacen(word, "[nombre]", 1)
            } else {
                piece.to_owned()
            }
        })
        .collect()
}
