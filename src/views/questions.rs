//! The public pages of published questions.

use serde::Serialize;
use serde_json::{Value, json};
use valka_domain::text::truncate_at_word;

use super::DESCRIPTION_LENGTH;
use crate::{
    assistant::markdown,
    dtos::chat::{PublishedAnswer, PublishedAnswers},
};

#[derive(Serialize)]
pub struct QuestionsView {
    structured_data: Value,
    published: PublishedAnswers,
}

impl From<PublishedAnswers> for QuestionsView {
    fn from(published: PublishedAnswers) -> Self {
        Self {
            structured_data: faq(&published.answers),
            published,
        }
    }
}

#[derive(Serialize)]
pub struct QuestionView {
    structured_data: Value,
    description: String,
    entry: PublishedAnswer,
}

impl From<PublishedAnswer> for QuestionView {
    fn from(entry: PublishedAnswer) -> Self {
        Self {
            structured_data: faq(std::slice::from_ref(&entry)),
            description: truncate_at_word(&markdown::to_text(&entry.answer), DESCRIPTION_LENGTH),
            entry,
        }
    }
}

fn faq(answers: &[PublishedAnswer]) -> Value {
    let questions = answers.iter().map(|entry| {
        json!({
            "@type": "Question",
            "name": entry.question,
            "acceptedAnswer": { "@type": "Answer", "text": markdown::to_text(&entry.answer) },
        })
    });
    json!({ "@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions.collect::<Vec<_>>() })
}
