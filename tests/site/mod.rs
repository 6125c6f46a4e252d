//! The public site: its pages, what it tells search engines, and its anonymous counts.

mod club;
mod events;
mod privacy;
mod search_engines;

use crate::support::Value;

/// Every stretch of `text` that lies between the two marks.
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Vec<&'a str> {
    let stretches = text.split(opening).skip(1);
    stretches
        .map(|rest| rest.split_once(closing).unwrap().0)
        .collect()
}

/// The page's JSON-LD object of this type.
fn structured(page: &str, kind: &str) -> Value {
    between(page, r#"<script type="application/ld+json">"#, "</script>")
        .into_iter()
        .map(|text| serde_json::from_str::<Value>(text).unwrap())
        .find(|data| data["@type"] == kind || data["@type"][0] == kind)
        .unwrap_or_else(|| panic!("the page has no {kind}"))
}
