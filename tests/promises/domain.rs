//! Code written against a release's `valka-domain` still compiles.

use std::{collections::BTreeSet, fs, path::Path};

use super::{Release, domain_names::public_names, lost_lines};

#[test]
fn every_released_name_of_the_domain_keeps_its_shape() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("domain-wasm/src");
    let today = public_names(&|module| {
        let module = if module.is_empty() { "lib" } else { module };
        let source = fs::read_to_string(folder.join(format!("{module}.rs")));
        (source.or_else(|_| fs::read_to_string(folder.join(module).join("mod.rs")))).unwrap()
    });
    for release in Release::all() {
        release.assert_keeps("domain.txt", &today);
    }
}

const SAMPLE: [(&str, &str); 3] = [
    ("", "pub mod sets; pub use sets::*;"),
    (
        "sets",
        "mod checks; pub use checks::check;
         pub const MAX: usize = 200;
         #[derive(Clone, Debug)] pub struct Set { pub reps: u32 }
         pub struct Book { pub pages: u8, secret: u8 }
         pub enum Unit { Reps, Kg(f64) }",
    ),
    (
        "sets/checks",
        "use super::Set;
         pub fn check(typed: &str) -> bool { true }
         impl Set { pub fn total(&self) -> u32 { 0 } }
         impl Default for Set {}",
    ),
];

fn names_after(from: &str, to: &str) -> BTreeSet<String> {
    public_names(&|module| {
        let (_, source) = SAMPLE.iter().find(|(name, _)| *name == module).unwrap();
        source.replace(from, to)
    })
}

fn lost_after(from: &str, to: &str) -> String {
    assert!(SAMPLE.iter().any(|(_, source)| source.contains(from)));
    let released = Vec::from_iter(names_after("", "")).join("\n");
    lost_lines(&released, &names_after(from, to)).join("\n")
}

#[test]
fn each_change_that_would_break_a_caller_is_found() {
    for (from, to, lost) in [
        ("pub use sets::*;", "", ": check: fn(&str) -> bool"),
        ("pub use checks", "use checks", "sets::check: fn"),
        ("pub const", "pub(crate) const", "sets::MAX: const usize"),
        ("typed: &str", "typed: &str, strict: bool", "sets::check"),
        ("-> bool", "-> u8", "sets::check"),
        ("reps: u32", "reps: i64", "Set: struct { reps: u32 }"),
        ("reps: u32", "reps: u32, pub new: u8", "Set: struct"),
        ("pub pages", "pages", "Book: has pages: u8"),
        ("Reps, ", "", "Unit: enum { Kg(0: f64), Reps }"),
        ("Reps, ", "Reps, Metres, ", "Unit: enum"),
        ("Clone, ", "", "Set: impl Clone"),
        ("impl Default for Set {}", "", "Set: impl Default"),
        ("fn total", "fn sum", "sets::Set::total: fn(&Self) -> u32"),
    ] {
        let found = lost_after(from, to);
        assert!(found.contains(lost), "{from} -> {to}: {found}");
    }
}

#[test]
fn what_no_caller_can_tell_is_no_change() {
    for (from, to) in [
        ("typed", "text"),
        ("secret: u8", "other: u16, pub new: u8"),
        ("pub enum", "pub fn new() {} pub enum"),
    ] {
        assert_eq!(lost_after(from, to), "", "{from} -> {to}");
    }
}
