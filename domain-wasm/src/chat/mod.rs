//! The rules of a chat message, and how an assistant's reply is read.

mod answer;
mod opt_out;
mod webhook;

pub use answer::{AnonymousAnswer, AnswerForm};
pub use opt_out::asks_not_to_publish;
pub use webhook::{WebhookReply, read_webhook_reply};

pub use crate::redaction::without_name;
use crate::validation::{Checked, FieldErrors, optional_text};

pub const MESSAGE_MAX_CHARS: usize = 2000;
/// How many messages that never arrived a request may bring along.
pub const MAX_UNDELIVERED: usize = 20;

/// The message, trimmed. What is wrong with it goes under the field `message`.
pub fn check_message(typed: &str) -> Checked<String> {
    optional_text(typed, MESSAGE_MAX_CHARS)
        .and_then(|text| text.ok_or_else(|| "Escribí tu pregunta.".to_owned()))
        .map_err(|message| FieldErrors::of("message", message))
}

/// True for anything that [`crate::health::assess`] refers, such as `me duele el hombro`.
pub fn mentions_pain(text: &str) -> bool {
    crate::health::assess(text).is_some()
}
