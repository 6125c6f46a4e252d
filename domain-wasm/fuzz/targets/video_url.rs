//! Any link is read without a panic, gives only safe addresses, and is stored in a stable form.
#![no_main]

use valka_domain::{check_video_url, parse_video_url};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(link) = parse_video_url(text).link() {
        let safe = ["https://", "http://", "/uploads/"];
        assert!(safe.iter().any(|start| link.starts_with(start)), "{link}");
    }
    if let Ok(Some(stored)) = check_video_url(text) {
        assert_eq!(check_video_url(&stored), Ok(Some(stored.clone())));
    }
});
