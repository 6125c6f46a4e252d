//! Every layout of Hevy and Strong gives the same workout.

use chrono::NaiveDateTime;
use valka_domain::workout_import::{
    DateOrder, Export, ImportAnswers, ImportQuestion, SourceApp, Unread, WeightUnit, read_export,
};

use super::{hold, reps};

pub const HEVY: &str = "title,start_time,end_time,description,exercise_title,superset_id,\
    exercise_notes,set_index,set_type,weight_kg,reps,distance_km,duration_seconds,rpe";
pub const STRONG: &str = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,\
    Distance,Seconds,Notes,Workout Notes,RPE";
pub const KG: ImportAnswers = ImportAnswers {
    weight_unit: Some(WeightUnit::Kg),
    date_order: None,
};

pub fn at(text: &str) -> NaiveDateTime {
    NaiveDateTime::parse_from_str(text, "%Y-%m-%d %H:%M").unwrap()
}

pub fn read(text: &str, answers: ImportAnswers) -> Result<Export, Unread> {
    read_export(text, answers, at("2026-12-01 12:00"))
}

fn unasked(text: &str) -> Export {
    read(text, ImportAnswers::default()).unwrap()
}

/// One Hevy row for each date.
pub fn on_dates(dates: &[&str]) -> String {
    let row = |date| format!("\nA,\"{date}\",,,Dip,,,0,normal,,5,,,");
    HEVY.to_owned() + &dates.iter().map(row).collect::<String>()
}

pub fn hevy_sample() -> String {
    let start = r#""Tirón, día 1","21 mar 2025, 19:05","21 mar 2025, 20:10","Buen día""#;
    format!(
        "{HEVY}\n{start},\"Pull Up\",,\"\",0,\"normal\",12.5,8,,,8.5\n\
         {start},\"Plank\",,\"\",0,\"normal\",,,,60,\n"
    )
}

#[track_caller]
fn assert_is_the_sample(export: &Export, duration_seconds: Option<u32>) {
    let [workout] = &export.workouts[..] else {
        panic!("{export:?}");
    };
    assert_eq!(workout.started_at, at("2025-03-21 19:05"));
    assert_eq!(workout.title, "Tirón, día 1");
    assert_eq!(workout.duration_seconds, duration_seconds);
    assert_eq!(
        workout.sets,
        [reps("Pull Up", 8, Some(12.5)), hold("Plank", 60)]
    );
}

#[test]
fn hevy_is_read_with_commas() {
    let export = unasked(&hevy_sample());
    assert_eq!(export.app, SourceApp::Hevy);
    assert_eq!(export.workouts[0].notes.as_deref(), Some("Buen día"));
    assert_is_the_sample(&export, Some(3900));
}

#[test]
fn strong_is_read_in_english_and_with_translated_headers() {
    let spanish =
        "Fecha,Nombre,Duración,Ejercicio,Orden,Peso,Reps,Distancia,Segundos,Notas,Más notas,RPE";
    for (header, timer) in [(STRONG, "Rest Timer"), (spanish, "Descanso")] {
        let start = r#"2025-03-21 19:05:41,"Tirón, día 1",1h 5min"#;
        let text = format!(
            "{header}\n{start},Pull Up,W,12.5,8.0,0,0.0,,,\n{start},Pull Up,{timer},0,0,0,90,,,\n\
             {start},Plank,1,0,0,0,60,,,"
        );
        let export = read(&text, KG).unwrap();
        assert_eq!(export.app, SourceApp::Strong);
        assert_is_the_sample(&export, Some(3900));
    }
}

#[test]
fn strong_is_read_with_semicolons_a_unit_column_and_decimal_commas() {
    let text = "Date;Workout Name;Exercise Name;Set Order;Weight;Weight Unit;Reps;RPE;Distance;\
        Distance Unit;Seconds;Notes;Workout Notes;Workout Duration
2025-03-21 19:05:41;Tirón, día 1;Pull Up;1;12,5;kg;8;8,5;;;0;;;29m
2025-03-21 19:05:41;Tirón, día 1;Plank;F;;;0;;;;60;;;29m";
    assert_is_the_sample(&unasked(text), Some(1740));
}

#[test]
fn strong_is_read_with_numbered_workouts_and_note_rows() {
    let text = "Workout #;Date;Workout Name;Duration (sec);Exercise Name;Set Order;Weight (kg);\
        Reps;RPE;Distance (meters);Seconds;Notes;Workout Notes
7;2025-03-21 19:05:41;Tirón, día 1;3725;Pull Up;Note;;;;;;Agarre ancho;
7;2025-03-21 19:05:41;Tirón, día 1;3725;Pull Up;D;12.499998123;8;;;;;
7;2025-03-21 19:05:41;Tirón, día 1;3725;Plank;1;;;;;60.0;;";
    assert_is_the_sample(&unasked(text), Some(3725));
}

#[test]
fn strong_is_read_with_the_unit_as_a_header() {
    let text = "Date,Workout Name,Exercise Name,Set Order,kg,Reps,km,Seconds,Notes
2025-03-21 19:05:41,\"Tirón, día 1\",Pull Up,1,12.5,8,0,0,
2025-03-21 19:05:41,\"Tirón, día 1\",Plank,1,0,0,0,60,";
    assert_is_the_sample(&unasked(text), None);
}

#[test]
fn a_file_saved_again_by_a_spreadsheet_gives_the_same_workout() {
    let clean = hevy_sample();
    let in_one_cell = |line: &str| format!("\"{}\"\r\n", line.replace('"', "\"\""));
    let semicolons = format!(
        "sep=;\n{}\nTirón, día 1;21/3/25 19:05;21/3/25 20:10;;Pull Up;;;0;normal;12,5;8;;\n\
         Tirón, día 1;21/3/25 19:05;21/3/25 20:10;;Plank;;;0;normal;;;;6,0E+01\n;;;;;\n",
        HEVY.replace(',', ";").to_uppercase()
    );
    for text in [
        format!(
            "\u{feff}Mis entrenamientos\r\n\r\n{}",
            clean.replace('\n', "\r\n")
        ),
        clean.replace('\n', "\r"),
        clean.replace("\",\"", "\", \""),
        clean.lines().map(in_one_cell).collect(),
        semicolons.replace(';', "\t"),
        semicolons,
    ] {
        assert_is_the_sample(&unasked(&text), Some(3900));
    }
}

#[test]
fn pounds_become_kilograms() {
    let text = hevy_sample()
        .replace("weight_kg", "weight_lbs")
        .replace("12.5", "45");
    assert_eq!(unasked(&text).workouts[0].sets[0].load_kg, Some(20.41));
}

#[test]
fn a_weight_without_a_unit_is_asked_about() {
    let bodyweight = format!("{STRONG}\n2025-03-21 19:05:00,A,29m,Dip,1,0,5,0,0,,,");
    assert_eq!(
        unasked(&bodyweight).workouts[0].sets,
        [reps("Dip", 5, None)]
    );

    let weighted = format!("{bodyweight}\n2025-03-21 19:05:00,A,29m,Dip,2,100,5,0,0,,,");
    let example = "Dip: 100".to_owned();
    assert_eq!(
        read(&weighted, ImportAnswers::default()),
        Err(Unread::Questions(vec![ImportQuestion::WeightUnit {
            line: 3,
            example
        }]))
    );
    for (unit, kilograms) in [(WeightUnit::Kg, 100.0), (WeightUnit::Lb, 45.36)] {
        let answers = ImportAnswers {
            weight_unit: Some(unit),
            ..KG
        };
        let export = read(&weighted, answers).unwrap();
        assert_eq!(export.workouts[0].sets[1].load_kg, Some(kilograms));
    }
}

#[test]
fn dates_are_read_in_english_and_spanish() {
    for (written, expected) in [
        ("8 ago 2023, 19:32", "2023-08-08 19:32"),
        ("22 Dec 2025, 08:00", "2025-12-22 08:00"),
        ("27 de jul. de 2026, 19:00", "2026-07-27 19:00"),
        ("3 sep 2025, 07:05", "2025-09-03 07:05"),
        ("3 sept. 2025, 07:05", "2025-09-03 07:05"),
        ("3 set 2025, 7:05 p.\u{a0}m.", "2025-09-03 19:05"),
        ("1 ene 2025, 12:10 a. m.", "2025-01-01 00:10"),
        ("Apr 5, 2025 at 12:30 PM", "2025-04-05 12:30"),
        ("05-abr-25 18:00", "2025-04-05 18:00"),
        ("2025-04-05T18:00:59", "2025-04-05 18:00"),
        ("2025/04/05 18:00", "2025-04-05 18:00"),
        ("4/4/2025 18:00", "2025-04-04 18:00"),
    ] {
        let export = unasked(&on_dates(&[written]));
        assert_eq!(export.workouts[0].started_at, at(expected), "{written}");
    }
}

#[test]
fn the_order_of_day_and_month_comes_from_the_file_or_is_asked_about() {
    let first = |export: Export| export.workouts[0].started_at;
    let (april, march) = (at("2025-04-03 10:00"), at("2025-03-04 10:00"));
    assert_eq!(
        first(unasked(&on_dates(&["3/4/2025 10:00", "13/4/2025 10:00"]))),
        april
    );
    assert_eq!(
        first(unasked(&on_dates(&["3/4/2025 10:00", "4/13/2025 10:00"]))),
        march
    );

    let open = on_dates(&["5/5/2025 10:00", "3/4/2025 10:00"]);
    let example = "3/4/2025 10:00".to_owned();
    assert_eq!(
        read(&open, KG),
        Err(Unread::Questions(vec![ImportQuestion::DateOrder {
            line: 3,
            example
        }]))
    );
    for (order, expected) in [(DateOrder::DayFirst, april), (DateOrder::MonthFirst, march)] {
        let answers = ImportAnswers {
            date_order: Some(order),
            ..KG
        };
        assert_eq!(first(read(&open, answers).unwrap()), expected);
    }
}

#[test]
fn assistance_is_a_negative_load_and_distances_are_left_out() {
    let row = "2025-03-21 19:05:00,A,238h 49m";
    let text = format!(
        "{STRONG}\n{row},Dominada (Asistida),1,20,6,0,0,,,\n{row},Dip (Assisted),1,-15,6,0,0,,,\n\
         {row},Running,1,0,0,5.2,1800,,,\n{row},Dip (Assisted),1,-15,6,0,0,,,"
    );
    let export = read(&text, KG).unwrap();
    let dip = reps("Dip (Assisted)", 6, Some(-15.0));
    let pull_up = reps("Dominada (Asistida)", 6, Some(-20.0));
    assert_eq!(export.workouts[0].sets, [pull_up, dip.clone(), dip]);
    assert_eq!(export.workouts[0].duration_seconds, None);
    assert_eq!(export.skipped_sets, 1);
}
