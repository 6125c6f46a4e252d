//! Finds phone, identity and card numbers among sets, loads, times and dates.

use super::{
    Found,
    tokens::{Tokens, before},
    words::UNITS,
};

const PHONE: &str = "[teléfono]";
const DOCUMENT: &str = "[documento]";
const OTHER: &str = "[número]";

const PHONE_CUES: &str = "cel celu celular tel tlf telefono fono fijo movil whatsapp whats wsp wpp \
    wp wasap guasap llamame llama llamar escribime contacto";
const DOCUMENT_CUES: &str = "cedula ci dni documento identidad pasaporte credencial cpf rut";
const CUE_FILLERS: &str = "es al el de mi casa nro numero n ° : . #";
const NUMBER_WORDS: &str = "cero uno dos tres cuatro cinco seis siete ocho nueve";
const MOST_GROUPS: usize = 12;

/// Groups of digits that are written as one number, and what stands around them.
struct Run<'a> {
    groups: Vec<&'a str>,
    digits: String,
    has_plus: bool,
    /// After `al`, as in `me llamás al`, whatever the verb.
    is_dialled: bool,
    has_unit: bool,
}

pub(super) fn in_digits(tokens: &Tokens, at: usize) -> Option<Found> {
    let is_reps = tokens.is(before(at), "x") && tokens.is_attached(at);
    if !tokens.is_number(at) || (is_reps && tokens.text(at).len() < 3) {
        return None;
    }
    let has_plus = tokens.is(before(at), "+");
    let mut start = at - usize::from(has_plus);
    let is_announced = cue(tokens, start).is_some();
    let positions = before_mobile(tokens, group_positions(tokens, at, is_announced));
    if tokens.is(before(start), "(") && tokens.is(at + 1, ")") && positions.len() > 1 {
        start -= 1;
    }
    let cue = cue(tokens, start);

    // Longest first, so that a number's tail is never left behind.
    let runs = (1..=positions.len()).rev().map(|count| {
        let groups: Vec<&str> = positions[..count]
            .iter()
            .map(|&at| tokens.text(at))
            .collect();
        let end = positions[count - 1] + 1;
        let digits = groups.concat();
        // In `mi cel es 99 123 456 días de semana` the days are not counted.
        let is_whole = is_announced && digits.len() >= 8 && digits.len() > 2 * count;
        let run = Run {
            digits,
            groups,
            has_plus,
            is_dialled: tokens.is(before(start), "al"),
            has_unit: is_unit(tokens, end) && !is_whole,
        };
        (end, run)
    });
    let known = runs
        .clone()
        .find_map(|(end, run)| Some((end, run.uruguayan()?)));
    let other = runs.clone().find_map(|(end, run)| {
        let is_announced = cue.is_some() && (6..=15).contains(&run.digits.len()) && !run.has_unit;
        (is_announced || run.is_foreign()).then_some((end, OTHER))
    });
    let (end, label) = match (known, other) {
        // What follows a whole local number is another thing, unless it is a card's next group.
        (Some((end, _)), Some(longer))
            if longer.0 > end && tokens.text(longer.0 - 1).len() == 4 =>
        {
            longer
        }
        _ => known.or(other)?,
    };
    Some((start..end, cue.unwrap_or(label)))
}

/// `cero nueve nueve uno dos tres cuatro cinco seis`.
pub(super) fn in_words(tokens: &Tokens, at: usize) -> Option<Found> {
    let is_digit = |&at: &usize| tokens.is(at, NUMBER_WORDS);
    let count = (at..at + 15).take_while(is_digit).count();
    (count >= 8).then_some((at..at + count, PHONE))
}

/// A lone letter is also a word of the chat: `x` for `por`, `k` for `que`, `m` for `me`.
fn is_unit(tokens: &Tokens, at: usize) -> bool {
    match tokens.text(at) {
        "x" => tokens.is_number(at + 1),
        letter if letter.len() == 1 && tokens.is_word(at) && tokens.is_word(at + 1) => {
            tokens.is(at, UNITS) && tokens.is(at + 1, "de en y")
        }
        _ => tokens.is(at, UNITS),
    }
}

fn group_positions(tokens: &Tokens, first: usize, is_announced: bool) -> Vec<usize> {
    let is_mobile = tokens.text(first).len() == 3 && tokens.text(first).starts_with("09");
    let mut digits = 0;
    let next = |&at: &usize| {
        digits += tokens.text(at).len();
        // Any sign may part the groups of what is known to be a number, until it is whole.
        let is_open = (is_announced || is_mobile) && digits < 8;
        let next = tokens.skip(
            at + 1,
            if is_open {
                "- . ( ) / _ , ; : * · | ~"
            } else {
                "- . ( ) / _"
            },
        );
        let ends_sentence = tokens.is(next - 1, ".") && !tokens.is_attached(next);
        let is_parted = !is_open && (ends_sentence || tokens.starts_line(next));
        (tokens.is_number(next) && !is_parted).then_some(next)
    };
    std::iter::successors(Some(first), next)
        .take(MOST_GROUPS)
        .collect()
}

/// In `12 10 099 123 456` the reps must not take the mobile's first groups and leave its last.
fn before_mobile(tokens: &Tokens, mut positions: Vec<usize>) -> Vec<usize> {
    let starts_mobile = |from: usize| {
        let mut lengths = positions[from..].iter().scan(0, |length, &at| {
            *length += tokens.text(at).len();
            Some(*length)
        });
        tokens.text(positions[from]).starts_with("09") && lengths.any(|length| length == 9)
    };
    let mobile = (0..positions.len()).find(|&from| starts_mobile(from));
    if let Some(from @ 1..) = mobile
        && !tokens.text(positions[from - 1]).ends_with("598")
    {
        positions.truncate(from);
    }
    positions
}

/// The label that the words before a number call for.
fn cue(tokens: &Tokens, start: usize) -> Option<&'static str> {
    let mut earlier = (start.saturating_sub(6)..start).rev();
    let at = earlier.find(|&at| !tokens.is(at, CUE_FILLERS))?;
    let is_dotted_ci = tokens.after(at.saturating_sub(2), "c . i") == Some(at + 1);
    if tokens.is(at, DOCUMENT_CUES) || is_dotted_ci {
        Some(DOCUMENT)
    } else {
        (tokens.is(at, PHONE_CUES) || tokens.after(at + 1, "mi numero").is_some()).then_some(PHONE)
    }
}

impl Run<'_> {
    fn uruguayan(&self) -> Option<&'static str> {
        let digits = self.digits.as_str();
        let abroad = digits.strip_prefix("00").unwrap_or(digits);
        if let Some(national) = abroad.strip_prefix("598")
            && national.strip_prefix('0').unwrap_or(national).len() == 8
        {
            return Some(PHONE);
        }
        if digits.len() == 9 && digits.starts_with("09") && !self.starts_with_date() {
            return Some(PHONE);
        }
        let is_phone = digits.starts_with(['2', '4', '9']);
        // Nobody does 91 repetitions, then 23 and then 45.
        let is_pairs = self.groups.len() == 4 && self.groups.iter().all(|group| group.len() == 2);
        let is_odd = digits.starts_with('9') && !self.groups.is_sorted_by(|a, b| a >= b);
        let is_sure = (self.is_dialled && (!is_pairs || is_odd))
            || (is_pairs && is_odd && !self.is_training());
        if is_phone && digits.len() == 8 && is_sure && !self.has_unit && !self.starts_with_date() {
            return Some(PHONE);
        }
        if self.is_training() {
            return None;
        }
        let shape: Vec<usize> = self.groups.iter().map(|group| group.len()).collect();
        match shape[..] {
            [8] | [4, 4] | [4, 2, 2] | [2, 3, 3] | [1, 3, 4] | [1, 3, 2, 2] | [3, 5] | [2, 6]
                if is_phone =>
            {
                Some(PHONE)
            }
            [1, 3, 3, 1] | [1, 3, 3] | [6 | 7, 1] | [7 | 8] => Some(DOCUMENT),
            _ => None,
        }
    }

    /// Another country's phone or document, or a card.
    fn is_foreign(&self) -> bool {
        let longest = self.groups.iter().map(|group| group.len()).max();
        let has_form = match self.digits.len() {
            8 => matches!(self.groups[..], [a, b, _] if a.len() == 2 && b.len() == 3),
            9 => longest >= Some(4) || self.groups.len() == 3,
            10..=19 => self.has_plus || (longest >= Some(4) && self.groups.len() <= 5),
            20.. => self.groups.len() == 1,
            _ => false,
        };
        has_form && !self.is_training()
    }

    fn is_training(&self) -> bool {
        if let [joined] = self.groups[..] {
            return joined.ends_with("00000");
        }
        let values: Vec<u32> = self.groups.iter().filter_map(|g| g.parse().ok()).collect();
        if values.len() < self.groups.len() || values.iter().any(|&value| value > 99_999) {
            return false;
        }
        let is_round = values.iter().all(|value| value % 5 == 0);
        let is_small_or_year = |value: &u32| *value < 32 || (1950..2100).contains(value);
        let has_leading_zero = self.groups.iter().any(|group| group.starts_with('0'));
        let is_close = |pair: &[u32]| pair[0].abs_diff(pair[1]) <= 25;
        self.has_unit
            || self.starts_with_date()
            || values.iter().all(is_small_or_year)
            || (is_round && (!has_leading_zero || self.digits.ends_with("000")))
            || (values.len() > 2 && values.windows(2).all(is_close))
    }

    fn starts_with_date(&self) -> bool {
        let is_year = |group: &str| group.len() == 4 && ("1900".."2100").contains(&group);
        match self.groups[..] {
            [first, month, last, ..] if month.parse().is_ok_and(|month: u8| month <= 12) => {
                (first.len() <= 2 && is_year(last)) || (is_year(first) && last.len() <= 2)
            }
            _ => false,
        }
    }
}
