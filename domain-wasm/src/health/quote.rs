//! Cuts a long note down to what surrounds the words that matter.

use std::ops::Range;

use crate::text::squish;

/// A note up to this long is quoted whole.
const WHOLE_CHARS: usize = 280;
/// How much of a longer one is kept on each side of a cause.
const MARGIN_CHARS: usize = 90;

pub(super) fn around(text: &str, mut causes: Vec<Range<usize>>) -> String {
    let whole = squish(text);
    if whole.chars().count() <= WHOLE_CHARS {
        return whole;
    }
    causes.sort_by_key(|cause| cause.start);
    let (mut quote, mut copied) = (String::new(), 0);
    for cause in causes {
        let start = widened_start(text, cause.start).max(copied);
        let end = widened_end(text, cause.end).max(copied);
        if !text[copied..start].trim().is_empty() {
            quote.push_str(if copied == 0 { "…" } else { "… " });
        }
        quote.push_str(&text[start..end]);
        copied = end;
    }
    if !text[copied..].trim().is_empty() {
        quote.push('…');
    }
    squish(&quote)
}

/// The start of the earliest whole word within the margin.
fn widened_start(text: &str, start: usize) -> usize {
    match text[..start].char_indices().nth_back(MARGIN_CHARS) {
        Some((edge, _)) => {
            let words = text[edge..start].trim_start_matches(|c: char| !c.is_whitespace());
            start - words.trim_start().len()
        }
        None => 0,
    }
}

fn widened_end(text: &str, end: usize) -> usize {
    match text[end..].char_indices().nth(MARGIN_CHARS) {
        Some((edge, _)) => {
            let words = text[end..end + edge].trim_end_matches(|c: char| !c.is_whitespace());
            end + words.trim_end().len()
        }
        None => text.len(),
    }
}
