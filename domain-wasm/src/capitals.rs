//! Writes a title in capitals.

/// Upper case for the Latin, Greek and Cyrillic alphabets, whose capitals lie at a few fixed
/// distances. `str::to_uppercase` would add its Unicode table to the WebAssembly.
pub(crate) fn capitals(text: &str) -> String {
    let capital = |letter: char| {
        let mut candidates = [32, 1, 80]
            .into_iter()
            .filter_map(|distance| char::from_u32(u32::from(letter).checked_sub(distance)?));
        candidates
            .find(|candidate| candidate.to_lowercase().eq([letter]))
            .unwrap_or(letter)
    };
    text.chars().map(capital).collect()
}
