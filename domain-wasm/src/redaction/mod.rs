//! Replaces personal data in a chat message with labels, and leaves training numbers alone.
//!
//! Each finder looks a bounded distance from one token, so the work is linear in the text.

mod addresses;
mod contacts;
mod member_name;
mod names;
mod numbers;
mod tokens;
mod words;

pub use member_name::without_name;
use std::ops::Range;
use tokens::Tokens;

/// The tokens to hide, and the label that takes their place.
type Found = (Range<usize>, &'static str);

const FINDERS: [fn(&Tokens, usize) -> Option<Found>; 7] = [
    contacts::at_sign,
    contacts::profile_link,
    contacts::named_account,
    addresses::find,
    names::find,
    numbers::in_digits,
    numbers::in_words,
];

/// Hides e-mail addresses, phone and identity numbers, accounts, names and street addresses.
pub fn redact(text: &str) -> String {
    redact_except(text, "")
}

/// As [`redact`], but keeps the contact details that are lines of `public`, however they are spaced.
pub fn redact_except(text: &str, public: &str) -> String {
    let tokens = Tokens::of(text);
    let mut hidden: Vec<Found> = Vec::new();
    for at in 0..tokens.len() {
        // Only an at sign can extend what is hidden: `099123456@example.com`.
        let is_hidden = hidden.last().is_some_and(|(last, _)| last.contains(&at));
        if is_hidden && !tokens.is(at, "@ arroba") {
            continue;
        }
        if let Some(found) = FINDERS.iter().find_map(|find| find(&tokens, at)) {
            merge(&mut hidden, found);
        }
    }

    let mut redacted = String::with_capacity(text.len());
    let mut copied = 0;
    for (range, label) in hidden {
        let bytes = tokens.bytes(range);
        if public
            .lines()
            .any(|detail| is_part_of(detail, &text[bytes.clone()]))
        {
            continue;
        }
        redacted.push_str(&text[copied..bytes.start]);
        redacted.push_str(label);
        copied = bytes.end;
    }
    redacted + &text[copied..]
}

/// A phone may come without its country and an address without its town, but an e-mail only whole.
fn is_part_of(detail: &str, found: &str) -> bool {
    let plain = |text| {
        let mut plain = crate::text::fold(text);
        plain.retain(|c| c.is_ascii_alphanumeric());
        plain
    };
    let (whole, part) = (plain(detail), plain(found));
    let part = part.trim_start_matches('0');
    whole == part || (part.len() >= 8 && !detail.contains('@') && whole.contains(part))
}

/// Keeps `hidden` in order and free of overlaps.
fn merge(hidden: &mut Vec<Found>, (mut range, label): Found) {
    while let Some((last, _)) = hidden.pop_if(|(last, _)| last.end > range.start) {
        range = range.start.min(last.start)..range.end.max(last.end);
    }
    hidden.push((range, label));
}
