//! Prints the domain's labels and limits as TypeScript, so that a screen has them at its first
//! paint, before the WebAssembly has loaded.

use serde::Serialize;
use serde_json::json;
use valka_domain::{
    MAX_TABLE_BYTES,
    ability::ROLES,
    chat::MAX_UNDELIVERED,
    class::READY_REASONS,
    completion::Rpe,
    exercise::{BlockFormat, Equipment, Measure, MovementPattern, Muscle},
    objective::ObjectiveStatus,
    program::Level,
    roll::MAX_GUEST_NAME_LENGTH,
    schedule::Weekday,
    standing::AccountState,
    survey::{LeaveReason, TrainingGoal},
    text::MAX_SEARCH_LENGTH,
    workout::SetKind,
};

fn main() {
    println!("// Written by `bin/build wasm`, from valka-domain.\n");
    labels(
        "ACCOUNT_STATES",
        AccountState::ALL.to_vec(),
        AccountState::label,
    );
    labels("BLOCK_FORMATS", BlockFormat::ALL, BlockFormat::label);
    labels("EQUIPMENT", Equipment::ALL.to_vec(), Equipment::label);
    labels("LEAVE_REASONS", LeaveReason::ALL, LeaveReason::label);
    labels("LEVELS", Level::ALL, Level::label);
    labels("MEASURES", Measure::ALL.to_vec(), Measure::label);
    labels(
        "MOVEMENT_PATTERNS",
        MovementPattern::ALL.to_vec(),
        MovementPattern::label,
    );
    labels("MUSCLES", Muscle::ALL.to_vec(), Muscle::label);
    labels(
        "OBJECTIVE_STATUSES",
        ObjectiveStatus::ALL,
        ObjectiveStatus::label,
    );
    labels("ROLES", ROLES.iter().map(|(role, ..)| *role), |role| {
        role.label()
    });
    labels("SET_KINDS", SetKind::ALL, SetKind::label);
    labels("TRAINING_GOALS", TrainingGoal::ALL, TrainingGoal::label);
    labels("WEEKDAY_NAMES", Weekday::ALL, Weekday::label);

    let abilities = ROLES.iter().map(|(role, _, abilities)| (role, abilities));
    constant("ROLE_ABILITIES", abilities.collect::<Vec<_>>());
    constant("READY_REASONS", READY_REASONS);
    constant("MAX_GUEST_NAME_LENGTH", MAX_GUEST_NAME_LENGTH);
    constant("MAX_SEARCH_LENGTH", MAX_SEARCH_LENGTH);
    constant("MAX_TABLE_BYTES", MAX_TABLE_BYTES);
    constant("MAX_UNDELIVERED", MAX_UNDELIVERED);
    constant(
        "RPE",
        json!({ "min": Rpe::MIN, "max": Rpe::MAX, "step": Rpe::STEP }),
    );
}

fn constant(name: &str, value: impl Serialize) {
    println!("export const {name} = {};", json!(value));
}

/// An object from each code to its label, in the domain's order.
fn labels<Code: Serialize + Copy>(
    name: &str,
    codes: impl IntoIterator<Item = Code>,
    label: fn(Code) -> &'static str,
) {
    let entry = |code| format!("{}: {}", json!(code), json!(label(code)));
    let entries: Vec<_> = codes.into_iter().map(entry).collect();
    println!("export const {name} = {{ {} }};", entries.join(", "));
}
