//! What members are told of each other's doings. Each function is called by the change itself, in
//! its transaction.

pub mod accounts;
pub mod comments;
pub mod friends;
pub mod messages;
pub mod training;

use valka_domain::{notification::PREVIEW_LENGTH, text::truncate_at_word};

fn quoted(text: &str) -> String {
    format!("«{}»", truncate_at_word(text, PREVIEW_LENGTH))
}
