//! Compares an answer with the one that a release gave.

use crate::support::{Value, json};

/// Each released value that `today` lacks or has changed. An object may have gained fields.
pub fn differences(at: &str, released: &Value, today: &Value) -> Vec<String> {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => released
            .iter()
            .flat_map(|(name, value)| match today.get(name) {
                Some(now) => differences(&format!("{at}.{name}"), value, now),
                None => vec![format!("{at}.{name} is gone")],
            })
            .collect(),
        (Value::Array(released), Value::Array(today)) if released.len() != today.len() => {
            let (before, now) = (released.len(), today.len());
            vec![format!("{at} had {before} items, and has {now}")]
        }
        (Value::Array(released), Value::Array(today)) => (released.iter().zip(today).enumerate())
            .flat_map(|(index, (value, now))| differences(&format!("{at}[{index}]"), value, now))
            .collect(),
        _ if released == today => Vec::new(),
        _ => vec![format!("{at} was {released}, and is {today}")],
    }
}

#[test]
fn an_answer_may_gain_fields_and_differ_in_nothing_else() {
    let released = json!({ "sets": [{ "reps": 5, "load": null }] });
    let compared = |today| differences("answer", &released, &today).join("; ");

    assert_eq!(
        compared(json!({ "sets": [{ "reps": 5, "load": null, "new": 1 }], "new": 2 })),
        ""
    );
    for (sets, difference) in [
        (json!([{ "reps": 5 }]), "answer.sets[0].load is gone"),
        (json!([]), "answer.sets had 1 items, and has 0"),
        (
            json!([{ "reps": 6, "load": null }]),
            "answer.sets[0].reps was 5, and is 6",
        ),
        (
            json!([{ "reps": 5.0, "load": null }]),
            "answer.sets[0].reps was 5, and is 5.0",
        ),
    ] {
        assert_eq!(compared(json!({ "sets": sets })), difference);
    }
}
