//! Reads a text as words that are spelt by their sound, so that `cabesa` is `cabeza`.

use std::ops::Range;

use super::vocabulary::{LOOK_ALIKES, OFTEN_MISTYPED, SHORTHAND};
use crate::text::{fold, has_visible_characters};

/// What parts a word from the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pause {
    None,
    Clause,
    Sentence,
}

pub(super) struct Word {
    pub sound: String,
    pub bytes: Range<usize>,
    pub pause: Pause,
}

pub(super) fn words(text: &str) -> Vec<Word> {
    let is_letter = |c: char| {
        c.is_alphanumeric()
            || matches!(c, '\u{300}'..='\u{36f}')
            || !(c.is_whitespace() || has_visible_characters(c.encode_utf8(&mut [0; 4])))
    };
    let (mut words, mut start, mut pause) = (Vec::new(), 0, Pause::Sentence);
    for piece in text.split_inclusive(|c| !is_letter(c)) {
        let typed = piece.trim_end_matches(|c| !is_letter(c));
        for plain in spelt_out(&fold(typed)).split_whitespace() {
            words.push(Word {
                sound: sound(plain),
                bytes: start..start + typed.len(),
                pause: std::mem::replace(&mut pause, Pause::None),
            });
        }
        pause = pause.max(match &piece[typed.len()..] {
            "." | "!" | "?" | "¿" | "¡" | ";" | "\n" | "…" => Pause::Sentence,
            "," | "(" | ")" => Pause::Clause,
            _ => Pause::None,
        });
        start += piece.len();
    }
    words
}

fn spelt_out(word: &str) -> &str {
    let known = SHORTHAND.iter().find(|(short, _)| *short == word);
    known.map_or(word, |(_, long)| long)
}

/// One letter for each sound of the Río de la Plata, and none of them twice in a row.
pub(super) fn sound(folded: &str) -> String {
    let mut heard = String::with_capacity(folded.len());
    let mut letters = folded.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_soft = matches!(letters.peek(), Some('e' | 'i'));
        let next = match letter {
            'c' if letters.next_if_eq(&'h').is_some() => 'C',
            's' if letters.next_if_eq(&'h').is_some() => 'y',
            'l' if letters.next_if_eq(&'l').is_some() => 'y',
            'y' if letters.peek().is_none() => 'i',
            'q' => {
                letters.next_if_eq(&'u');
                'k'
            }
            'c' if is_soft => 's',
            'g' if is_soft => 'j',
            'c' => 'k',
            'z' => 's',
            'v' => 'b',
            'h' => continue,
            other => other,
        };
        if !heard.ends_with(next) || next.is_ascii_digit() {
            heard.push(next);
        }
    }
    heard
}

/// The sounds of the words that are worth guessing at.
pub(super) struct Speller {
    meant: Vec<String>,
    look_alikes: Vec<String>,
}

impl Speller {
    pub fn new() -> Self {
        let sounds = |words: &str| words.split_whitespace().map(sound).collect();
        Self {
            meant: sounds(OFTEN_MISTYPED),
            look_alikes: sounds(LOOK_ALIKES),
        }
    }

    pub fn correct(&self, typed: &str) -> Option<&str> {
        if self.look_alikes.iter().any(|word| word == typed) {
            return None;
        }
        let mut known = self.meant.iter().map(String::as_str);
        known.find(|word| is_slip(typed.as_bytes(), word.as_bytes()))
    }
}

/// A letter left out, added or swapped with the next. A wrong one counts only in a long word,
/// because `dólar` is no slip for `dolor`.
fn is_slip(typed: &[u8], word: &[u8]) -> bool {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    let is_long = word.len() >= 8;
    same > 0
        && match (&typed[same..], &word[same..]) {
            (rest, [_, tail @ ..]) if rest == tail => true,
            ([_, rest @ ..], tail) if rest == tail => word.len() >= 6,
            ([a, b, rest @ ..], [c, d, tail @ ..]) if (a, b) == (d, c) && rest == tail => true,
            ([_, rest @ ..], [_, tail @ ..]) => is_long && rest == tail,
            _ => false,
        }
}
