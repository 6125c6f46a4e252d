//! Splits text into words, numbers and symbols, and answers questions about them by position.
//!
//! A position past either end is an empty token, so finders need no bounds checks.

use crate::text::{fold, has_visible_characters};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Word,
    Number,
    Symbol,
}

struct Token {
    kind: Kind,
    bytes: Range<usize>,
    folded: String,
}

pub(super) struct Tokens<'a> {
    source: &'a str,
    all: Vec<Token>,
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str) -> Self {
        let mut all: Vec<Token> = Vec::new();
        for (start, typed) in source.char_indices() {
            if typed.is_whitespace() {
                continue;
            }
            let end = start + typed.len_utf8();
            let plain = plain_form(typed);
            let kind = match plain {
                '0'..='9' => Kind::Number,
                _ if plain.is_alphabetic() => Kind::Word,
                _ => Kind::Symbol,
            };
            match all.last_mut().filter(|last| last.bytes.end == start) {
                Some(last) if is_silent(typed) => last.bytes.end = end,
                None if is_silent(typed) => {}
                Some(last) if last.kind == kind && kind != Kind::Symbol => {
                    last.bytes.end = end;
                    last.folded.push(plain);
                }
                _ => all.push(Token {
                    kind,
                    bytes: start..end,
                    folded: plain.into(),
                }),
            }
        }
        for token in &mut all {
            token.folded = fold(&token.folded);
        }
        Self { source, all }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn bytes(&self, range: Range<usize>) -> Range<usize> {
        self.all[range.start].bytes.start..self.all[range.end - 1].bytes.end
    }

    /// In lower case and without accents.
    pub fn text(&self, at: usize) -> &str {
        self.all.get(at).map_or("", |token| &token.folded)
    }

    /// True when the token is one of the space-separated `choices`.
    pub fn is(&self, at: usize, choices: &str) -> bool {
        let text = self.text(at);
        choices.split_ascii_whitespace().any(|word| word == text)
    }

    /// Where the first of the `|`-separated `phrases` that starts at `at` ends.
    pub fn after(&self, at: usize, phrases: &str) -> Option<usize> {
        phrases.split('|').find_map(|phrase| {
            let mut words = phrase.split_ascii_whitespace();
            words.try_fold(at, |at, word| (self.text(at) == word).then_some(at + 1))
        })
    }

    /// Steps over a few tokens that are among `choices`.
    pub fn skip(&self, at: usize, choices: &str) -> usize {
        at + (at..at + 4).take_while(|&at| self.is(at, choices)).count()
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.has_kind(at, Kind::Word)
    }

    pub fn is_number(&self, at: usize) -> bool {
        self.has_kind(at, Kind::Number)
    }

    pub fn is_alphanumeric(&self, at: usize) -> bool {
        self.is_word(at) || self.is_number(at)
    }

    /// `Rivera`, but neither `rivera` nor `RIVERA`: text in capitals says nothing of names.
    pub fn is_capitalised(&self, at: usize) -> bool {
        self.all.get(at).is_some_and(|token| {
            let mut letters = self.source[token.bytes.clone()].chars();
            letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase)
        })
    }

    /// True when no space parts the token from the one before.
    pub fn is_attached(&self, at: usize) -> bool {
        self.space_before(at) == Some("")
    }

    pub fn starts_line(&self, at: usize) -> bool {
        self.space_before(at).is_none_or(|gap| gap.contains('\n'))
    }

    fn space_before(&self, at: usize) -> Option<&str> {
        let (previous, token) = (self.all.get(before(at))?, self.all.get(at)?);
        Some(&self.source[previous.bytes.end..token.bytes.start])
    }

    fn has_kind(&self, at: usize, kind: Kind) -> bool {
        self.all.get(at).is_some_and(|token| token.kind == kind)
    }
}

/// The position before `at`; before the first token it is out of range, hence empty.
pub(super) fn before(at: usize) -> usize {
    at.wrapping_sub(1)
}

/// Phones and word processors swap in full-width forms and typographic dashes.
fn plain_form(typed: char) -> char {
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(typed as u32 - 0xfee0).unwrap_or(typed),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '’' => '\'',
        'º' => '°',
        _ => typed,
    }
}

/// Combining accents and zero-width characters, which must not split a word or a number.
fn is_silent(typed: char) -> bool {
    matches!(typed, '\u{300}'..='\u{36f}')
        || !has_visible_characters(typed.encode_utf8(&mut [0; 4]))
}
