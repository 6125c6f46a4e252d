//! A question and its answer, as an admin edits them for publication.

use serde::Deserialize;

use crate::{
    redact_except,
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
        self.check_keeping("")
    }

    /// Redacts all but the lines of `public`, which are the club's own contact details.
    pub fn check_keeping(&self, public: &str) -> Checked<AnonymousAnswer> {
        let mut text = self.check_as_written(public)?;
        text.answer = redact_except(&text.answer, public);
        Ok(text)
    }

    /// For an answer whose personal data its admin vouches for. The question is still redacted.
    pub fn check_as_written(&self, public: &str) -> Checked<AnonymousAnswer> {
        let mut errors = FieldErrors::default();
        let question = required_line(&self.question, QUESTION_MAX_CHARS, "Escribí la pregunta.");
        let answer = optional_text(&self.answer.replace("\r\n", "\n"), ANSWER_MAX_CHARS)
            .and_then(|text| text.ok_or_else(|| "Escribí la respuesta.".to_owned()));
        let question = errors.check("question", question);
        let answer = errors.check("answer", answer);
        errors.finish(|| {
            Some(AnonymousAnswer {
                question: redact_except(&question?, public),
                answer: answer?,
            })
        })
    }
}
