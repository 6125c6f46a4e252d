//! The rules of a chat message, and how an assistant's reply is read.

mod answer;
mod pain;
mod webhook;

pub use answer::{AnonymousAnswer, AnswerForm, without_name};
pub use pain::mentions_pain;
pub use webhook::{WebhookReply, read_webhook_reply};

use crate::text::fold;
use crate::validation::{Checked, FieldErrors, optional_text};

pub const MESSAGE_MAX_CHARS: usize = 2000;

/// The message, trimmed. What is wrong with it goes under the field `message`.
pub fn check_message(typed: &str) -> Checked<String> {
    optional_text(typed, MESSAGE_MAX_CHARS)
        .and_then(|text| text.ok_or_else(|| "Escribí tu pregunta.".to_owned()))
        .map_err(|message| FieldErrors::of("message", message))
}

/// True for 'No publicar mi pregunta' in any case, spacing or punctuation, and its near forms.
pub fn asks_not_to_publish(message: &str) -> bool {
    const REQUESTS: [&str; 7] = [
        "nopublicar",
        "nopublique",
        "nopublicas",
        "nolapublique",
        "nolopublique",
        "nosepublique",
        "noquieroquesepublique",
    ];
    let mut letters = fold(message);
    letters.retain(|letter| letter.is_ascii_alphabetic());
    REQUESTS.iter().any(|request| letters.contains(request))
}
