//! What an admin may write in a ladder.

use serde_json::{Value, json};
use valka_domain::{
    ladder::{Ladder, LadderForm},
    validation::Checked,
};

pub fn check(form: Value) -> Checked<Ladder> {
    serde_json::from_value::<LadderForm>(form).unwrap().check()
}

#[test]
fn each_fault_is_reported_under_its_step_and_field() {
    let errors = check(json!({"name": " ", "steps": [
        {"name": "Remo", "sets": 3, "target": "8"},
        {"name": "", "sets": "2,5", "target": 601, "exercises": ["a\u{0}"]},
    ]}))
    .unwrap_err();
    assert_eq!(
        json!(errors),
        json!({
            "name": "Poné un nombre a la escalera.",
            "steps.1.name": "Poné un nombre al escalón.",
            "steps.1.sets": "Tiene que ser un número entero de 1 a 10.",
            "steps.1.target": "Tiene que ser un número entero de 1 a 600.",
            "steps.1.exercises": "El texto tiene un carácter de control que no se puede guardar.",
        })
    );
}

#[test]
fn a_ladder_has_one_to_twenty_steps() {
    let step = json!({"name": "Remo", "sets": 3, "target": 8});
    let with = |count| check(json!({"name": "Dominada", "steps": vec![&step; count]}));
    assert_eq!(
        [0, 1, 20, 21].map(|count| with(count).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn blank_and_repeated_exercise_names_are_dropped() {
    let exercises = [" Flexión ", "", "FLEXION", "Push Up"];
    let step = json!({"name": "Lagartijas", "sets": 1, "target": 1, "exercises": exercises});
    let ladder = check(json!({"name": "Flexión", "steps": [step]})).unwrap();
    assert_eq!(ladder.steps[0].exercises, ["Flexión", "Push Up"]);
    assert_eq!(ladder.steps[0].criterion.label(), "1 repetición");
}
