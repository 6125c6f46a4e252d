//! The small language in which the shapes of sentences are written.
//!
//! | Step | Matches |
//! |---|---|
//! | `duele\|dol*\|*itis\|@joint` | One word: that one, one that starts or ends so, or one of that class |
//! | `[me\|se]` | Up to three such words, or none |
//! | `!de` | Nothing, and only if the next word is not such a one |
//! | `~` | Any run of `@link` words: `duele ~ pecho` finds `duele un poco el pecho` |
//! | `..` | Up to six words, none of them a `@turn` |
//! | `^`, `$` | The start of the text, and the end of a clause |
//!
//! Patterns are parted by commas, and none reaches beyond its sentence. Only `..` crosses a comma.

use std::{collections::HashMap, ops::Range};

use super::{
    vocabulary::CLASSES,
    words::{Pause, Speller, sound, words},
};

const MOST_OPTIONAL: usize = 3;
const MOST_LINKS: usize = 8;
const MOST_SKIPPED: usize = 6;

/// A set of words, by its number in the [`Lexicon`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Choice(usize);

enum Step {
    One(Choice),
    Not(Choice),
    Some(Choice, usize),
    Skip { until: Choice },
    Start,
    End,
}

pub(super) struct Pattern(Vec<Step>);

/// Which choices each word belongs to, so that a text's words are each looked up once.
pub(super) struct Lexicon {
    choices: HashMap<&'static str, Choice>,
    whole: HashMap<String, Vec<Choice>>,
    stems: HashMap<String, Vec<Choice>>,
    endings: Vec<(String, Choice)>,
    speller: Speller,
}

pub(super) struct Token {
    choices: Vec<Choice>,
    pub bytes: Range<usize>,
    pub pause: Pause,
}

impl Token {
    pub fn is(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }

    /// Leaves the word with no meaning but `choice`.
    pub fn reduce_to(&mut self, choice: Choice) {
        self.choices = vec![choice];
    }
}

impl Lexicon {
    pub fn new() -> Self {
        Self {
            choices: HashMap::new(),
            whole: HashMap::new(),
            stems: HashMap::new(),
            endings: Vec::new(),
            speller: Speller::new(),
        }
    }

    pub fn patterns(&mut self, written: &'static str) -> Vec<Pattern> {
        let steps = |pattern: &'static str| {
            Pattern(
                pattern
                    .split_whitespace()
                    .map(|step| self.step(step))
                    .collect(),
            )
        };
        written.split(',').map(steps).collect()
    }

    fn step(&mut self, written: &'static str) -> Step {
        let inner = written.trim_matches(['[', ']', '!']);
        match written {
            "^" => Step::Start,
            "$" => Step::End,
            "~" => Step::Some(self.choice("@link"), MOST_LINKS),
            ".." => Step::Skip {
                until: self.choice("@turn"),
            },
            _ if written.starts_with('[') => Step::Some(self.choice(inner), MOST_OPTIONAL),
            _ if written.starts_with('!') => Step::Not(self.choice(inner)),
            _ => Step::One(self.choice(written)),
        }
    }

    pub fn choice(&mut self, written: &'static str) -> Choice {
        if let Some(known) = self.choices.get(written) {
            return *known;
        }
        let choice = Choice(self.choices.len());
        self.choices.insert(written, choice);
        self.add(written, choice);
        choice
    }

    fn add(&mut self, written: &str, choice: Choice) {
        for word in written.split(['|', ' ']) {
            if let Some(name) = word.strip_prefix('@') {
                let class = CLASSES.iter().find(|(class, _)| *class == name);
                self.add(class.expect("a class of the vocabulary").1, choice);
            } else if let Some(stem) = word.strip_suffix('*') {
                self.stems.entry(sound(stem)).or_default().push(choice);
            } else if let Some(ending) = word.strip_prefix('*') {
                self.endings.push((sound(ending), choice));
            } else {
                self.whole.entry(sound(word)).or_default().push(choice);
            }
        }
    }

    pub fn read(&self, text: &str) -> Vec<Token> {
        let tokens = words(text).into_iter().map(|word| {
            let mut choices = self.choices_of(&word.sound);
            if choices.is_empty()
                && let Some(meant) = self.speller.correct(&word.sound)
            {
                choices = self.choices_of(meant);
            }
            Token {
                choices,
                bytes: word.bytes,
                pause: word.pause,
            }
        });
        tokens.collect()
    }

    fn choices_of(&self, sound: &str) -> Vec<Choice> {
        const LONGEST_STEM: usize = 16;
        const SHORTEST_ROOT: usize = 3;
        let ends = 1..=sound.len().min(LONGEST_STEM);
        let stems = ends.filter_map(|end| self.stems.get(sound.get(..end)?));
        let endings = self.endings.iter().filter(|(ending, _)| {
            sound
                .strip_suffix(ending)
                .is_some_and(|root| root.len() >= SHORTEST_ROOT)
        });
        let listed = stems.chain(self.whole.get(sound)).flatten();
        listed
            .chain(endings.map(|(_, choice)| choice))
            .copied()
            .collect()
    }
}

impl Pattern {
    /// The shortest run of tokens from `start` that has this shape.
    pub fn at(&self, tokens: &[Token], start: usize) -> Option<Range<usize>> {
        Some(start..end_of(&self.0, tokens, start, start)?)
    }
}

fn end_of(steps: &[Step], tokens: &[Token], start: usize, at: usize) -> Option<usize> {
    let Some((step, rest)) = steps.split_first() else {
        return Some(at);
    };
    let token = |at: usize| {
        tokens
            .get(at)
            .filter(|token| at == start || token.pause < Pause::Sentence)
    };
    let in_clause = |at: usize| token(at).filter(|token| at == start || token.pause == Pause::None);
    let go_on = |at| end_of(rest, tokens, start, at);
    match *step {
        Step::One(choice) => in_clause(at)
            .filter(|token| token.is(choice))
            .and_then(|_| go_on(at + 1)),
        Step::Not(choice) if in_clause(at).is_some_and(|token| token.is(choice)) => None,
        Step::Start if at > 0 => None,
        Step::End if in_clause(at).is_some() => None,
        Step::Not(_) | Step::Start | Step::End => go_on(at),
        Step::Some(choice, most) => {
            let fits = |&at: &usize| in_clause(at).is_some_and(|token| token.is(choice));
            (at..=at + (at..at + most).take_while(fits).count()).find_map(go_on)
        }
        Step::Skip { until } => {
            let fits = |&at: &usize| token(at).is_some_and(|token| !token.is(until));
            let landings = at..=at + (at..at + MOST_SKIPPED).take_while(fits).count();
            // What follows starts afresh, so a comma may come before it.
            landings
                .filter(|&at| token(at).is_some())
                .find_map(|at| end_of(rest, tokens, at, at))
        }
    }
}
