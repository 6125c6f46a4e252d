//! Turns Spanish text into search terms: folded, with synonyms joined, and stemmed.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use rust_stemmers::{Algorithm, Stemmer};
use valka_domain::text::fold;

use super::glossary::{STOP_WORDS, SYNONYMS};

static STOPS: LazyLock<HashSet<&str>> = LazyLock::new(|| STOP_WORDS.split_whitespace().collect());

/// By first word: the phrases that start with it, longest first, each with its term.
type Phrases = HashMap<&'static str, Vec<(Vec<&'static str>, &'static str)>>;

static PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    let mut phrases = Phrases::new();
    for (term, others) in SYNONYMS {
        for phrase in others.split('|') {
            let words: Vec<&str> = phrase.split(' ').collect();
            let known = phrases.entry(words[0]).or_default();
            known.push((words, term));
            known.sort_by_key(|(words, _)| usize::MAX - words.len());
        }
    }
    phrases
});

pub(super) fn words(text: &str) -> Vec<String> {
    fold(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

pub(super) fn terms(text: &str) -> Vec<String> {
    terms_of(&words(text))
}

pub(super) fn terms_of(words: &[String]) -> Vec<String> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    // Twice, because `flexiones de pino` is a phrase of two synonyms.
    join_synonyms(&join_synonyms(&words))
        .into_iter()
        .filter(|word| !is_stop_word(word))
        .map(stem)
        .collect()
}

pub(super) fn is_stop_word(word: &str) -> bool {
    STOPS.contains(word)
}

fn join_synonyms<'a>(mut words: &[&'a str]) -> Vec<&'a str> {
    let mut joined = Vec::with_capacity(words.len());
    while let Some(&first) = words.first() {
        let mut candidates = PHRASES.get(first).into_iter().flatten();
        let (length, term) = candidates
            .find(|(phrase, _)| words.starts_with(phrase))
            .map_or((1, first), |(phrase, term)| (phrase.len(), *term));
        joined.push(term);
        words = &words[length..];
    }
    joined
}

pub(super) fn stem(word: &str) -> String {
    // Stemmed, `dominada` would be `dominar` and `fondo` would be `fondear`.
    if SYNONYMS.iter().any(|(term, _)| *term == word) {
        return word.to_owned();
    }
    // The stemmer knows this suffix only with its accent.
    let word = match word.strip_suffix("cion") {
        Some(root) => format!("{root}ción"),
        None => word.to_owned(),
    };
    fold(&Stemmer::create(Algorithm::Spanish).stem(&word))
}

/// One spelling for letters that sound alike in the Río de la Plata.
pub(super) fn sound(word: &str) -> String {
    const ALIKE: [(&str, &str); 10] = [
        ("x", "cs"),
        ("ce", "se"),
        ("ci", "si"),
        ("z", "s"),
        ("v", "b"),
        ("ll", "y"),
        ("qu", "c"),
        ("k", "c"),
        ("ge", "je"),
        ("h", ""),
    ];
    let respell = |word: String, (from, to): &(&str, &str)| word.replace(from, to);
    ALIKE.iter().fold(word.to_owned(), respell)
}
