//! Corrects a question's typos towards the words that the club's own texts use.

use std::collections::{BTreeMap, HashSet};

use super::{
    glossary::{STOP_WORDS, SYNONYMS},
    terms::{is_stop_word, sound, stem, words},
};

pub(super) struct Speller {
    /// Each known word under its sound; ordered, so that ties always end the same way.
    by_sound: BTreeMap<String, String>,
    stems: HashSet<String>,
}

impl Speller {
    pub fn new<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let glossary = SYNONYMS.iter().flat_map(|(term, others)| [*term, *others]);
        let mut known: Vec<String> = glossary.chain([STOP_WORDS]).flat_map(words).collect();
        known.extend(texts.flat_map(words));
        known.sort_unstable();
        known.dedup();
        Self {
            stems: known.iter().map(|word| stem(word)).collect(),
            by_sound: known.into_iter().map(|word| (sound(&word), word)).collect(),
        }
    }

    pub fn correct(&self, word: String) -> String {
        if is_stop_word(&word) || self.stems.contains(&stem(&word)) {
            return word;
        }
        let heard = sound(&word);
        // A short word is one slip away from too many others.
        let slips = match word.chars().count() {
            0..=5 => 0,
            6..=9 => 1,
            _ => 2,
        };
        self.by_sound
            .iter()
            .filter(|(known, _)| known.len().abs_diff(heard.len()) <= slips)
            .filter(|(known, _)| known.chars().next() == heard.chars().next())
            .map(|(known, spelling)| (strsim::osa_distance(known, &heard), spelling))
            .filter(|(distance, _)| *distance <= slips)
            .min_by_key(|(distance, _)| *distance)
            .map_or(word, |(_, spelling)| spelling.clone())
    }
}
