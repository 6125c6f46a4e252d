//! Reads the case files and configures property tests.

use proptest::test_runner::{Config, RngSeed};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub expect: Value,
}

pub fn cases(json: &str) -> Vec<Case> {
    let cases: Vec<Case> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    cases
}

/// True when `actual` has every key and value that `expected` lists.
pub fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(key, value)| actual.get(key).is_some_and(|found| includes(found, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual
                    .iter()
                    .zip(expected)
                    .all(|(found, value)| includes(found, value))
        }
        _ => actual == expected,
    }
}

/// The same few hundred inputs on every run.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(5150),
        failure_persistence: None,
        ..Config::default()
    }
}
