//! Finds a person's name after the words that introduce one.

use super::{
    Found,
    tokens::{Tokens, before},
    words::{COMMON, DESCRIPTIONS, GIVEN_NAMES, PARTICLES, PEOPLE, UNITS},
};

/// Whatever follows these is a name.
const SURE_CUES: &str = "me llamo|me yamo|mi nombre es|mi nombre completo es|mi apellido es|\
    mi nombre y apellido es|me apellido|mi apodo es|nombre :|apellido :|nombre completo :|\
    a nombre de|my name is|meu nome e";
/// What follows these is a name only if it looks like one.
const LIKELY_CUES: &str = "soy|me dicen|me llaman|te habla|te escribe|les habla|saludos|atte|firma";
const MOST_WORDS: usize = 6;

pub(super) fn find(tokens: &Tokens, at: usize) -> Option<Found> {
    let (after_cue, is_sure) = cue(tokens, at)?;
    let start = tokens.skip(after_cue, ": , \" ' “ « * _");
    let looks_like_name = tokens.is(start, GIVEN_NAMES)
        || (tokens.is_capitalised(start) && !tokens.is(start, DESCRIPTIONS));
    if !can_be_name(tokens, start) || !(is_sure || looks_like_name) {
        return None;
    }

    let mut end = start + 1;
    for _ in 1..MOST_WORDS {
        match next_part(tokens, start, end) {
            Some(part) => end = part + 1,
            None => break,
        }
    }
    Some((start..end, "[nombre]"))
}

/// Where the cue ends, and whether a name is sure to follow.
fn cue(tokens: &Tokens, at: usize) -> Option<(usize, bool)> {
    if let Some(end) = tokens.after(at, SURE_CUES) {
        return Some((end, true));
    }
    if tokens.is(before(at), "mi") && tokens.is(at, PEOPLE) {
        let named = tokens.after(at + 1, "se llama|que se llama");
        return Some((named.unwrap_or(at + 1), named.is_some()));
    }
    tokens.after(at, LIKELY_CUES).map(|end| (end, false))
}

/// The position of the next word of the name that runs from `start` to `end`.
fn next_part(tokens: &Tokens, start: usize, end: usize) -> Option<usize> {
    if tokens.starts_line(end) {
        return None;
    }
    let is_initial = tokens.is_word(end) && tokens.text(end).len() == 1 && tokens.is(end + 1, ".");
    let part = if is_initial {
        end + 2
    } else if tokens.is(end, "- '") && tokens.is_attached(end) {
        end + 1
    } else {
        tokens.skip(end, PARTICLES)
    };
    // Someone who capitalised the first name marks the others, unless one ends the phrase.
    let ends_phrase = !tokens.is_alphanumeric(part + 1) || tokens.is(part + 1, "y");
    let belongs = !tokens.is_capitalised(start)
        || tokens.is_capitalised(part)
        || (part == end && ends_phrase);
    let is_prefix = tokens.is(part + 1, "'") && tokens.is(part, "o d");
    (is_prefix || (belongs && can_be_name(tokens, part) && !tokens.is(part, DESCRIPTIONS)))
        .then_some(part)
}

fn can_be_name(tokens: &Tokens, at: usize) -> bool {
    let is_everyday = [COMMON, PARTICLES, UNITS]
        .iter()
        .any(|words| tokens.is(at, words));
    tokens.is_word(at) && !is_everyday
}
