use proptest::prelude::*;
use valka_domain::{
    exercise::{Exercise, ExerciseRow},
    workout::{LoggedSet, SetMeasure, check_sets, exercise_keys, plan_workout},
};

use super::{hold, loaded, reps};
use crate::support::seeded;

fn row(name: &str, sets: Option<u32>, reps: &str, load: &str) -> ExerciseRow {
    ExerciseRow::Exercise(Exercise {
        name: name.to_owned(),
        sets,
        reps: Some(reps.to_owned()),
        load: Some(load.to_owned()),
        ..Exercise::default()
    })
}

fn section(title: &str) -> ExerciseRow {
    ExerciseRow::Section {
        title: title.to_owned(),
    }
}

fn prefills(rows: &[ExerciseRow], history: &[Vec<LoggedSet>]) -> Vec<LoggedSet> {
    let exercises = plan_workout(rows, history).exercises.into_iter();
    let sets = exercises.flat_map(|exercise| exercise.sets);
    sets.map(|set| set.prefill).collect()
}

/// Each planned set as `8`, `30s` or `?`.
fn efforts(sets: Option<u32>, cell: &str, last_time: &[LoggedSet]) -> String {
    let planned = prefills(&[row("Fondos", sets, cell, "")], &[last_time.to_vec()]);
    let shown = planned.iter().map(|set| match (set.reps, set.seconds) {
        (Some(reps), None) => reps.to_string(),
        (None, Some(seconds)) => format!("{seconds}s"),
        (None, None) => "?".to_owned(),
        both => panic!("{both:?}"),
    });
    shown.collect::<Vec<_>>().join(" ")
}

fn loads(cell: &str, last_time: Option<f64>) -> Vec<f64> {
    let history = [Vec::from_iter(last_time.map(|kg| loaded("Fondos", 5, kg)))];
    let planned = prefills(&[row("Fondos", Some(2), "5", cell)], &history);
    planned.iter().filter_map(|set| set.load_kg).collect()
}

#[test]
fn repetitions_are_read_as_coaches_write_them() {
    for (cell, expected) in [
        ("8", "8 8 8"),
        ("8-10", "8 8 8"),
        ("8 – 10 reps", "8 8 8"),
        ("8 a 10", "8 8 8"),
        ("12, 10, 8", "12 10 8"),
        ("12,10,8", "12 10 8"),
        ("12-10-8", "12 10 8"),
        ("12/10", "12 10 10"),
        ("5 por lado", "5 5 5"),
        ("5 x lado", "5 5 5"),
        ("5+5", "5 5 5"),
        ("6 sentadillas", "6 6 6"),
        ("5 (3 s de bajada)", "5 5 5"),
        ("5, tempo 3-1-1", "5 5 5"),
        ("3x8", "8 8 8"),
        ("4 x 5 s", "4 4 4"),
    ] {
        assert_eq!(efforts(Some(3), cell, &[]), expected, "{cell}");
    }
}

#[test]
fn holds_are_read_in_seconds() {
    for (cell, expected) in [
        ("30 s", "30s 30s"),
        ("30SEG.", "30s 30s"),
        ("30\"", "30s 30s"),
        ("30’’", "30s 30s"),
        ("20-30 s por lado", "20s 20s"),
        ("30 s, 20 s", "30s 20s"),
        ("1 min", "60s 60s"),
        ("1,5 min", "90s 90s"),
        ("1-2 min", "60s 60s"),
        ("45 s - 1 min", "45s 45s"),
        ("1:30", "90s 90s"),
        ("1'30\"", "90s 90s"),
        ("1 min 15 s", "75s 75s"),
    ] {
        assert_eq!(efforts(Some(2), cell, &[]), expected, "{cell}");
    }
}

#[test]
fn a_cell_with_no_count_prefills_none() {
    for cell in ["", "AMRAP", "Máx - 2", "al fallo", "RPE 8", "20 m", "70 %"] {
        assert_eq!(efforts(Some(1), cell, &[]), "?", "{cell}");
    }
}

#[test]
fn without_a_sets_column_the_cell_gives_the_number_of_sets() {
    for (cell, expected) in [
        ("10", "10"),
        ("8/8", "8"),
        ("12, 10, 8", "12 10 8"),
        ("3 × 20 s", "20s 20s 20s"),
        ("2 series de 6", "6 6"),
        ("2 x máx", "? ?"),
    ] {
        assert_eq!(efforts(None, cell, &[]), expected, "{cell}");
    }
}

#[test]
fn last_time_decides_only_within_the_room_that_the_coach_left() {
    let last = [reps("FONDOS", 12), reps("fondos", 9), reps("Fondos", 6)];
    for (cell, expected) in [
        ("8", "8 8 8 8"),
        ("8-10", "10 9 8 8"),
        ("8+", "12 9 8 8"),
        ("AMRAP", "12 9 6 6"),
        ("20-30 s", "20s 20s 20s 20s"),
    ] {
        assert_eq!(efforts(Some(4), cell, &last), expected, "{cell}");
    }
}

#[test]
fn an_open_set_is_a_hold_when_the_cell_or_last_time_says_so() {
    let plan = plan_workout(&[row("L-sit", Some(1), "Máximo tiempo", "")], &[]);
    assert_eq!(plan.exercises[0].measure, SetMeasure::Seconds);
    assert_eq!(efforts(Some(1), "máx", &[hold("Fondos", 25)]), "25s");
}

#[test]
fn loads_are_read_in_kilograms_and_assistance_is_negative() {
    for (cell, expected) in [
        ("10 kg", [10.0, 10.0]),
        ("+7,5kg", [7.5, 7.5]),
        ("12", [12.0, 12.0]),
        ("Peso corporal + 5 kg", [5.0, 5.0]),
        ("5-10 kg", [5.0, 5.0]),
        ("10, 12.5 kg", [10.0, 12.5]),
        ("2 mancuernas de 8 kg", [8.0, 8.0]),
        ("25 lb", [11.34, 11.34]),
        ("-15 kg", [-15.0, -15.0]),
        ("Asistido 20 kg", [-20.0, -20.0]),
    ] {
        assert_eq!(loads(cell, None), expected, "{cell}");
    }
}

#[test]
fn last_times_load_fills_an_open_cell_but_never_body_weight() {
    for cell in ["", "moderada", "70 %", "RPE 8", "5-10 kg"] {
        assert_eq!(loads(cell, Some(7.5)), [7.5, 7.5], "{cell}");
    }
    assert_eq!(loads("5-10 kg", Some(20.0)), [10.0, 10.0]);
    for cell in ["Peso corporal", "Sin carga extra", "0"] {
        assert!(loads(cell, Some(7.5)).is_empty(), "{cell}");
    }
}

#[test]
fn a_band_is_logged_as_an_exercise_of_its_own() {
    let rows = [
        row("Dominadas", Some(1), "5", "Banda liviana"),
        row("Remo con banda", Some(1), "5", "banda"),
    ];
    assert_eq!(
        prefills(&rows, &[]),
        [reps("Dominadas con banda", 5), reps("Remo con banda", 5)]
    );
    assert_eq!(
        exercise_keys(&rows).collect::<Vec<_>>(),
        ["dominadas con banda", "remo con banda"]
    );
}

#[test]
fn last_time_is_the_newest_workout_that_has_the_exercise() {
    let history = [
        vec![reps("Remo", 12)],
        vec![reps("Fondos", 7)],
        vec![reps("Fondos", 20)],
    ];
    let rows = [row("Fondos", Some(1), "AMRAP", "")];
    assert_eq!(prefills(&rows, &history), [reps("Fondos", 7)]);
}

#[test]
fn an_exercise_that_comes_up_twice_goes_on_through_last_times_sets() {
    let rows = [
        row("Fondos", Some(1), "3", ""),
        row("Fondos", Some(1), "AMRAP", ""),
    ];
    let last = vec![reps("Fondos", 3), reps("Fondos", 14)];
    assert_eq!(prefills(&rows, std::slice::from_ref(&last)), last);
}

#[test]
fn a_warm_up_is_an_exercise_found_only_in_the_warm_up_section() {
    let rows = [
        section("CALENTAMIENTO"),
        row("Saltos", None, "30", ""),
        row("Fondos", None, "3", ""),
        section("BLOQUE PRINCIPAL"),
        row("Fondos", Some(3), "8", ""),
    ];
    let exercises = plan_workout(&rows, &[]).exercises;
    let flags: Vec<_> = exercises.iter().map(|planned| planned.is_warm_up).collect();
    assert_eq!(flags, [true, false, false]);
    assert_eq!(exercises[2].section.as_deref(), Some("BLOQUE PRINCIPAL"));
}

#[test]
fn a_plan_never_holds_more_sets_than_a_workout_may() {
    let rows = vec![row("Fondos", Some(u32::MAX), "5", ""); 40];
    assert_eq!(prefills(&rows, &[]).len(), 500);
}

#[test]
fn a_name_too_long_to_store_can_still_be_logged() {
    let planned = prefills(&[row(&"ñ".repeat(300), None, "5", "banda")], &[]);
    assert_eq!(check_sets(planned), Ok(vec![reps(&"ñ".repeat(200), 5)]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_prefilled_set_is_one_that_the_server_accepts(
        sets in proptest::option::of(0_u32..50),
        effort in "([0-9]{1,12}|[-,.:/+x'\" ]|min|s|máx|\\PC){0,8}",
        load in "([0-9]{1,12}|[-,.+ ]|kg|lb|banda|\\PC){0,8}",
    ) {
        let planned = prefills(&[row("Fondos", sets, &effort, &load)], &[]);
        prop_assert!(!planned.is_empty());
        prop_assert_eq!(check_sets(planned.clone()), Ok(planned));
    }
}
