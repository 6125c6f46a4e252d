//! Pasted tables, exercise JSON, program sheets and the admin's forms.

mod forms;
mod json;
mod properties;
mod round_trip;
mod sheet;
mod starter;
mod table;
mod values;

use valka_domain::exercise::{Exercise, ExerciseRow};

const HEADER: &str = "Ejercicio\tSeries\tRepeticiones\tCarga\tDescanso\n";

/// A row in a few words: `# section`, `> objective`, `= title`, or an exercise's values.
fn outline(row: &ExerciseRow) -> String {
    match row {
        ExerciseRow::Title { text } => format!("= {text}"),
        ExerciseRow::Objective { text } => format!("> {text}"),
        ExerciseRow::Section { title } => format!("# {title}"),
        ExerciseRow::Exercise(Exercise {
            name,
            sets,
            reps,
            load,
            rest_sec,
            ..
        }) => {
            let number = |value: &Option<u32>| value.map(|n| n.to_string()).unwrap_or_default();
            let text = |value: &Option<String>| value.clone().unwrap_or_default();
            [
                name.clone(),
                number(sets),
                text(reps),
                text(load),
                number(rest_sec),
            ]
            .join("|")
        }
    }
}
