//! Turns a text file into text, whichever way it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 with or without its byte order mark, and Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // `decode` lets a byte order mark overrule the guess, and drops it.
    guess_encoding(bytes).decode(bytes).0
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Latin text in UTF-16 has a zero in every other byte.
    let head = &bytes[..bytes.len().min(400)];
    let mostly_zero = |offset| {
        let zeros = head
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|byte| **byte == 0);
        zeros.count() * 4 > head.len()
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
