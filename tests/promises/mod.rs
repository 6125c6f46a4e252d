//! What worked with a release keeps working, and what it stored opens whole.
//!
//! Each folder of `tests/releases` is a release. To add one, see `docs/contributing/testing.md`.

mod answers;
mod api;
mod api_changes;
mod command_line;
mod domain;
mod domain_names;
mod settings;
mod stored;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use crate::support::Value;

struct Release(PathBuf);

impl Release {
    fn all() -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases");
        let entries = fs::read_dir(folder).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        let releases: Vec<_> = paths.filter(|path| path.is_dir()).map(Self).collect();
        assert!(!releases.is_empty());
        releases
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.file(name)).unwrap()).unwrap()
    }

    #[track_caller]
    fn assert_unbroken(&self, faults: &[String]) {
        let release = self.0.display();
        assert!(faults.is_empty(), "{release}:\n{}", faults.join("\n"));
    }

    /// Every line of the release's list is among today's. A new release gets today's as its own.
    #[track_caller]
    fn assert_keeps(&self, list: &str, today: &BTreeSet<String>) {
        let path = self.file(list);
        if !path.exists() {
            let lines: Vec<_> = today.iter().map(String::as_str).collect();
            fs::write(&path, lines.join("\n") + "\n").unwrap();
            panic!("{} was missing, and has been written", path.display());
        }
        self.assert_unbroken(&lost_lines(&fs::read_to_string(path).unwrap(), today));
    }
}

fn lost_lines(released: &str, today: &BTreeSet<String>) -> Vec<String> {
    assert!(!released.is_empty());
    let lost = released.lines().filter(|line| !today.contains(*line));
    lost.map(|line| format!("gone or changed: {line}"))
        .collect()
}

/// `/api/programs/{}`: what a path calls its parameters is nothing to a caller.
fn without_names(path: &str) -> String {
    let segments = path.split('/').map(|segment| match segment.get(..2) {
        Some("{*") => "{*}",
        _ if segment.starts_with('{') => "{}",
        _ => segment,
    });
    segments.collect::<Vec<_>>().join("/")
}
