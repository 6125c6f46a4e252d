//! Finds lessons by words, whatever their case, accents and number.

use super::LessonContent;
use crate::text::fold;

pub struct LessonSearch {
    words: Vec<String>,
}

impl LessonSearch {
    /// Characters of a query past this many are ignored.
    pub const MAX_LENGTH: usize = crate::text::MAX_SEARCH_LENGTH;

    pub fn new(query: &str) -> Self {
        let query = fold(&query.chars().take(Self::MAX_LENGTH).collect::<String>());
        let words = query
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        Self {
            words: words.map(|word| singular(word).to_owned()).collect(),
        }
    }

    /// True when each word is in the lesson or in the name of its category.
    pub fn finds(&self, lesson: &LessonContent, category_name: &str) -> bool {
        self.words.is_empty()
            || self.is_in(
                &lesson
                    .texts()
                    .chain([category_name])
                    .collect::<Vec<_>>()
                    .join(" "),
            )
    }

    /// True when each word begins one of the text's.
    pub fn is_in(&self, text: &str) -> bool {
        let text = fold(text);
        self.words.iter().all(|word| {
            text.split(|c: char| !c.is_alphanumeric())
                .any(|found| found.starts_with(word.as_str()))
        })
    }
}

/// Close enough for a prefix: `flexiones` gives `flexion`, and `dominadas` `dominada`.
fn singular(word: &str) -> &str {
    let stems = ["es", "s"]
        .into_iter()
        .filter_map(|ending| word.strip_suffix(ending));
    stems
        .chain([word])
        .find(|stem| stem.len() > 3)
        .unwrap_or(word)
}
