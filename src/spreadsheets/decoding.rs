//! Turns a text file into text, whichever way it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads UTF-8, UTF-16 with its byte order mark, and Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Unless it is told to expect Spanish, it reads a lone `ñ` or `¿` as Polish.
    let encoding = detector.guess(Some(b"es"), Utf8Detection::Allow);
    encoding.decode(bytes).0
}
