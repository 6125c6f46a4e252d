//! Finds a text's signs, less those that are a figure of speech, denied or only feared.

use std::{ops::Range, sync::LazyLock};

use super::{
    Found,
    pattern::{Choice, Lexicon, Pattern, Token},
    signs::{FIGURES, SIGNS, Sign},
    words::Pause,
};

/// These deny a complaint, or speak of one that has not happened.
const DENIALS: &str = "no|sin|ni|cero|0|ningun*|nunca|jamas|tampoco, nada de, libre de, \
    evit*|preven*|previen*, preven*|previen* el|la|los, riesgo*|miedo|temor|peligro de|a";
/// What may stand between a denial and its complaint: `no me ha dolido`, `evitar las lesiones`.
/// Not `había` or `tenía`: what did not hurt before hurts now.
const FILLERS: &str = "me|te|le|se|ha|he|han|hay|hubo|tengo|tuve|tenido|tener|tiene|\
    siento|senti|sentido|sentir|note|noto|estoy|esta|quede|dio|da|de|tipo|mas|ya|una|un|las|\
    posibles|futuras|a|quiero|soy|sufro|sufrir|llegue|llego|hice|hacerme|darme|volvio|volver";
/// After a denied complaint, these bring it back: `nunca tuve un dolor tan fuerte`.
const RESERVATIONS: &str = ".. tan|tanto|tanta|asi|mucho|demasiado|sino|salvo|excepto|solo|hasta, \
    [@link] como este|esta|ahora|hoy, .. pero si|en|el|la|ahora|hoy, .. ahora|hoy si, \
     ~ fuerte*|grave*|intens*, [@link] igual $";
/// `No puedo colgarme sin dolor` denies twice.
const INABILITIES: &str = "no [me] puedo|pude|logro|consigo|sale|salen .. sin, imposible .. sin";
/// A form's answer: `dolor: no`, `molestias 0/10`.
const NONE: &str = "no|cero|0|ninguno|ninguna|nada [de|10] $";
const LONG_AGO: &str = "hace [@link|@number] anos|ano|meses|mes|tiempo, el ano|mes|verano pasado, \
    de chico|chica|nino|nina|guri|gurisa|joven, en 19*|200*|201*, operaron|operado|operada|\
    recuper*|rehabilit*|antigua|antiguo|vieja|antecedente*|secuela*|yeso|enyes*";
/// With one of these in the text, nothing is taken for an old story.
const JUST_NOW: &str = "hoy|recien|acabo|acaba|ayer|anoche|nuevamente, otra vez, de nuevo, \
    volvi|volvio a, hace [@link|@number] rato|ratito|minuto*|hora|horas, \
    entreno|hago|empece|arranque|practico .. hace";
/// How many words from a sign its date may be.
const NEARBY: usize = 3;

struct Grammar {
    lexicon: Lexicon,
    signs: Vec<(Sign, Vec<Pattern>)>,
    figures: Vec<Pattern>,
    denials: Vec<Pattern>,
    reservations: Vec<Pattern>,
    inabilities: Vec<Pattern>,
    none: Vec<Pattern>,
    long_ago: Vec<Pattern>,
    just_now: Vec<Pattern>,
    filler: Choice,
    link: Choice,
    no: Choice,
}

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let mut lexicon = Lexicon::new();
    let signs = SIGNS
        .iter()
        .map(|(sign, written)| (*sign, lexicon.patterns(written)));
    Grammar {
        signs: signs.collect(),
        figures: lexicon.patterns(FIGURES),
        denials: lexicon.patterns(DENIALS),
        reservations: lexicon.patterns(RESERVATIONS),
        inabilities: lexicon.patterns(INABILITIES),
        none: lexicon.patterns(NONE),
        long_ago: lexicon.patterns(LONG_AGO),
        just_now: lexicon.patterns(JUST_NOW),
        filler: lexicon.choice(FILLERS),
        link: lexicon.choice("@link"),
        no: lexicon.choice("no|ni|sin"),
        lexicon,
    }
});

type Runs = Vec<Range<usize>>;

fn all(patterns: &[Pattern], tokens: &[Token]) -> Runs {
    let starting = |start| {
        patterns
            .iter()
            .filter_map(move |pattern| pattern.at(tokens, start))
    };
    (0..tokens.len()).flat_map(starting).collect()
}

pub(super) fn signs_in(text: &str) -> Vec<Found> {
    let grammar = &*GRAMMAR;
    let mut tokens = grammar.lexicon.read(text);
    for at in all(&grammar.figures, &tokens).into_iter().flatten() {
        tokens[at].reduce_to(grammar.link);
    }
    let reading = Reading {
        denials: all(&grammar.denials, &tokens),
        inabilities: all(&grammar.inabilities, &tokens),
        long_ago: if all(&grammar.just_now, &tokens).is_empty() {
            all(&grammar.long_ago, &tokens)
        } else {
            Vec::new()
        },
        tokens: &tokens,
    };

    let mut found = Vec::new();
    for (sign, patterns) in &grammar.signs {
        for run in all(patterns, &tokens) {
            let bytes = tokens[run.start].bytes.start..tokens[run.end - 1].bytes.end;
            found.extend(reading.meaning(*sign, &run).map(|sign| (sign, bytes)));
        }
    }
    found
}

struct Reading<'a> {
    tokens: &'a [Token],
    denials: Runs,
    inabilities: Runs,
    long_ago: Runs,
}

impl Reading<'_> {
    fn meaning(&self, sign: Sign, run: &Range<usize>) -> Option<Sign> {
        match sign {
            Sign::Permission | Sign::Sequel | Sign::Effort | Sign::Balance | Sign::Technique => {
                Some(sign)
            }
            _ if self.is_denied(run) => None,
            Sign::Trauma | Sign::Accident | Sign::Fall if self.is_old(run) => Some(Sign::Ailment),
            _ => Some(sign),
        }
    }

    fn is_denied(&self, run: &Range<usize>) -> bool {
        // In `no, no puedo respirar` the second `no` is the complaint.
        if self.tokens[run.start].is(GRAMMAR.no) {
            return false;
        }
        let comes = |patterns: &[Pattern], at| {
            self.pause_before(at) < Pause::Sentence
                && patterns.iter().any(|one| one.at(self.tokens, at).is_some())
        };
        if self.pause_before(run.start) > Pause::None {
            return comes(&GRAMMAR.none, run.end);
        }
        self.denial_end(run.start).is_some_and(|end| {
            !self
                .inabilities
                .iter()
                .any(|inability| inability.end == end)
                && !(run.start + 1..=run.end).any(|at| comes(&GRAMMAR.reservations, at))
        })
    }

    /// Where the denial ends that only fillers part from `at`.
    fn denial_end(&self, at: usize) -> Option<usize> {
        for end in (at.saturating_sub(4)..=at).rev() {
            if self.pause_before(end) > Pause::None {
                return None;
            } else if self.denials.iter().any(|denial| denial.end == end) {
                return Some(end);
            } else if !self.tokens[end - 1].is(GRAMMAR.filler) {
                return None;
            }
        }
        None
    }

    fn is_old(&self, run: &Range<usize>) -> bool {
        self.long_ago.iter().any(|date| {
            let between = date.end.min(run.end)..=date.start.max(run.start);
            between.clone().count() <= NEARBY + 1
                && between
                    .into_iter()
                    .all(|at| self.pause_before(at) < Pause::Sentence)
        })
    }

    fn pause_before(&self, at: usize) -> Pause {
        self.tokens
            .get(at)
            .map_or(Pause::Sentence, |token| token.pause)
    }
}
