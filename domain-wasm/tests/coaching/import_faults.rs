//! A file with a fault gives no workouts, and a message that names the cause.

use proptest::prelude::*;
use valka_domain::workout_import::{BadRow, MAX_BYTES, MAX_ROWS, Unread};

use super::{
    import_layouts::{HEVY, KG, STRONG, hevy_sample, on_dates, read},
    reps,
};
use crate::support::seeded;

const GOOD: &str = "2025-03-21 19:05:00,A,29m,Dip,1,0,5,0,0,,,";

#[track_caller]
fn bad_rows(text: &str) -> (Vec<BadRow>, usize) {
    match read(text, KG) {
        Err(Unread::Rows { first, count }) => (first, count),
        other => panic!("{other:?} for {text}"),
    }
}

#[test]
fn a_bad_row_is_named_by_its_line_and_its_cause() {
    for (row, cause) in [
        (
            "2025-03-21 19:05:00,A,29m,Dip,1,mucho,5,0,0,,,",
            "Peso: «mucho» no es un número",
        ),
        (
            "2025-03-21 19:05:00,A,29m,Dip,1,NaN,5,0,0,,,",
            "«NaN» no es un número",
        ),
        ("2025-03-21 19:05:00,A,29m,Dip,1,5000,5,0,0,,,", "1000 kg"),
        (
            "2025-03-21 19:05:00,A,29m,Dip,1,0,-5,0,0,,,",
            "Repeticiones: «-5»",
        ),
        ("2025-03-21 19:05:00,A,29m,Dip,1,0,5.5,0,0,,,", "entero"),
        (
            "2025-03-21 19:05:00,A,29m,Plank,1,0,0,0,1.000,,,",
            "decimales o miles",
        ),
        (
            "2025-03-21 19:05:00,A,29m,,1,0,5,0,0,,,",
            "nombre del ejercicio",
        ),
        (
            "2025-03-21 19:05:00,A,29m,Di\0p,1,0,5,0,0,,,",
            "carácter de control",
        ),
        (
            "2025-03-21 19:05:00,A,un rato,Dip,1,0,5,0,0,,,",
            "duración «un rato»",
        ),
        (
            "2025-03-21 19:05:00,A,29m,Dip,1,12,5,8,0,0,,,",
            "12 columnas y la fila tiene 13",
        ),
        ("2025-03-21 19:05:00,A,29m,Dip,1,0,1", "la fila tiene 7"),
        (
            "2025-03-21 19:05:00,A,29m,Dip,1,0,5,0,0,\"sin cerrar,,",
            "comillas sin cerrar",
        ),
        ("2025-02-30 19:05:00,A,29m,Dip,1,0,5,0,0,,,", "no existe"),
        ("2031-03-21 19:05:00,A,29m,Dip,1,0,5,0,0,,,", "futuro"),
        ("1970-01-01 00:00:00,A,29m,Dip,1,0,5,0,0,,,", "año 2000"),
        (
            "2025-03-21 19:05:00-03:00,A,29m,Dip,1,0,5,0,0,,,",
            "no se entiende",
        ),
        ("2025-03-21,A,29m,Dip,1,0,5,0,0,,,", "día y hora"),
        ("45737.795,A,29m,Dip,1,0,5,0,0,,,", "como número"),
    ] {
        let with_note = GOOD.replace(",,,", ",\"dos\r\nlíneas\",,");
        let text = format!("{STRONG}\r\n{with_note}\r\n\r\n{row}\r\n{GOOD}");
        let (first, count) = bad_rows(&text);
        assert_eq!((first[0].line, count), (5, 1), "{row}");
        assert!(first[0].message.contains(cause), "{row}: {first:?}");
    }
}

#[test]
fn dates_in_both_orders_are_refused() {
    let (first, _) = bad_rows(&on_dates(&["13/4/2025 10:00", "4/14/2025 10:00"]));
    assert_eq!(first[0].line, 3);
    assert!(first[0].message.contains("al revés"));
}

#[test]
fn twenty_bad_rows_are_listed_and_all_are_counted() {
    let (first, count) = bad_rows(&on_dates(&["ayer"; 50]));
    assert_eq!((first.len(), count), (20, 50));
}

#[test]
fn a_file_that_is_no_export_or_too_large_is_refused_with_the_cause() {
    let years = (2001..2012).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let days = years.flat_map(|(year, month)| (1..=28).map(move |day| (year, month, day)));
    let dates: Vec<String> = days.map(|(y, m, d)| format!("{y}-{m}-{d} 10:00")).collect();
    for (text, cause) in [
        (" \n".to_owned(), "vacío"),
        ("nombre,edad\nAna,31".to_owned(), "encabezados"),
        ("PK\u{3}\u{4}".to_owned(), "Guardalo como CSV"),
        (HEVY.to_owned(), "no tiene series"),
        (hevy_sample().replace(",reps,", ",veces,"), "columna «reps»"),
        ("x".repeat(MAX_BYTES + 1), "5 MB"),
        (
            STRONG.to_owned() + &"\nx".repeat(MAX_ROWS + 1),
            "50000 filas",
        ),
        (
            on_dates(&dates.iter().map(String::as_str).collect::<Vec<_>>()),
            "3696 entrenamientos",
        ),
    ] {
        let result = read(&text, KG);
        let is_named = matches!(&result, Err(Unread::File(message)) if message.contains(cause));
        assert!(is_named, "{cause}: {result:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_a_csv_writer_saves_is_read_back(
        sets in prop::collection::vec(("[A-Zñ][a-z,;\"é]{0,8}", 1..200_u32, 1..400_u32), 1..8),
        separator in prop::sample::select(vec![b',', b';', b'\t']),
        point in "[.,]",
        notes in "[a-z,;\" \n]{0,12}",
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(STRONG.split(',')).unwrap();
        let mut expected = Vec::new();
        for (name, count, quarters) in &sets {
            let load = f64::from(*quarters) / 4.0;
            let (weight, times) = (load.to_string().replace('.', &point), count.to_string());
            let row = ["2025-03-21 19:05:00", "A", "9m", name, "1", &weight, &times, "0", "0", &notes, "", ""];
            writer.write_record(row).unwrap();
            expected.push(reps(name, *count, Some(load)));
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        prop_assert_eq!(&read(&text, KG).unwrap().workouts[0].sets, &expected);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_by_a_line_that_it_has(
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[\",;:\n\r0-9é-]{0,3}|\\PC{1,3}"), 1..5),
    ) {
        let mut letters: Vec<String> = hevy_sample().chars().map(String::from).collect();
        for (place, text) in damage {
            *place.get_mut(&mut letters) = text;
        }
        let text = letters.concat();
        if let Err(Unread::Rows { first, .. }) = read(&text, KG) {
            let lines = text.split(['\n', '\r']).count();
            prop_assert!(first.iter().all(|row| (2..=lines).contains(&row.line)));
        }
    }
}
