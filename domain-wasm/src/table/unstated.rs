//! Works out what a table leaves unsaid: where the names are, what is a name, and units.

use super::{
    cell::{Line, is_digits, starts_with_digit},
    columns::Column,
};
use crate::exercise::{is_dash, parse_sets, split_shorthand};

/// With no header, names are in the first column that holds words.
pub(super) fn name_position(line: &Line) -> usize {
    let is_words = |cell: &String| !cell.is_empty() && !starts_with_digit(cell) && !is_dash(cell);
    let first = line
        .cells
        .iter()
        .position(|cell| !cell.is_empty())
        .unwrap_or(0);
    match &line.cells[first..] {
        [number, name, sets, ..] if is_digits(number) && is_words(name) && is_digits(sets) => {
            first + 1
        }
        [value, ..] if parse_sets(value).is_some() => first.saturating_sub(1),
        _ => first,
    }
}

pub(super) fn is_total(name: &str) -> bool {
    let name = name.strip_suffix(':').unwrap_or(name);
    ["total", "totales", "subtotal"]
        .iter()
        .any(|word| name.eq_ignore_ascii_case(word))
}

/// `- Dominadas 4x8` as typed in a chat.
pub(super) fn name_and_shorthand(text: &str) -> Option<(&str, &str)> {
    let mut starts = text.match_indices(' ').map(|(at, _)| at + 1).take(20);
    let (name, amount) = text.split_at(starts.find(|&at| split_shorthand(&text[at..]).is_some())?);
    let name = name.trim_matches([' ', '-', '–', '•', '*', ':', ',']);
    (!name.is_empty()).then_some((name, amount))
}

/// `4x8, descanso 2 min`. Not `pausa`, which in such a line is also a way to do each repetition.
pub(super) fn amount_and_rest(text: &str) -> (&str, &str) {
    const LABEL: &str = "descanso";
    const JOINS: [char; 8] = [' ', '-', '–', ',', ';', ':', '(', ')'];
    let labelled = text.to_ascii_lowercase().find(LABEL).map(|at| {
        let rest = text[at + LABEL.len()..].trim_matches(JOINS);
        let amount = text[..at].strip_suffix(" con ").unwrap_or(&text[..at]);
        let rest = rest.strip_prefix("de ").unwrap_or(rest);
        (amount.trim_matches(JOINS), rest)
    });
    labelled
        .filter(|(_, rest)| starts_with_digit(rest))
        .unwrap_or((text, ""))
}

pub(super) fn with_unit(text: String, column: Option<&Column>) -> String {
    let is_numeric = |c| matches!(c, '0'..='9' | '.' | ',' | '-' | '–' | ' ');
    match column.and_then(|column| column.unit) {
        Some(unit) if starts_with_digit(&text) && text.chars().all(is_numeric) => {
            format!("{text} {unit}")
        }
        _ => text,
    }
}
