//! What must hold for whatever the parsers accept. The fuzz targets use this file too.

use valka_domain::exercise::{ExerciseRow, format_exercises_json, parse_exercises_json};
use valka_domain::sheet::{ProgramSheet, Workbook, parse_program_text};
use valka_domain::{format_table, parse_table};

pub fn rows_survive_every_format(rows: &[ExerciseRow]) {
    let table = format_table(rows);
    assert_eq!(parse_table(&table).rows, rows, "as a table: {table:?}");
    for json in [
        format_exercises_json(rows),
        serde_json::to_string(rows).unwrap(),
    ] {
        assert_eq!(
            parse_exercises_json(&json).as_deref(),
            Ok(rows),
            "as JSON: {json}"
        );
    }
}

pub fn sheet_survives_every_format(sheet: &ProgramSheet) {
    let content = |sheet| ProgramSheet {
        warnings: Vec::new(),
        ..sheet
    };
    let expected = Ok(content(sheet.clone()));
    for delimiter in ['\t', ';', ','] {
        let text = sheet.to_text(delimiter);
        assert_eq!(
            parse_program_text(&text).map(content),
            expected,
            "as text: {text:?}"
        );
    }
    let mut workbook = Workbook::default();
    add_worksheet(
        &mut workbook,
        "Programa",
        sheet.to_rows().into_iter().map(|row| row.cells),
    );
    assert_eq!(workbook.parse().map(content), expected, "as a workbook");
}

pub fn add_worksheet(workbook: &mut Workbook, name: &str, rows: impl Iterator<Item = Vec<String>>) {
    workbook.add_worksheet(name, false);
    for (row, cells) in (1..).zip(rows) {
        for (column, text) in cells.into_iter().enumerate() {
            workbook.set_cell(row, column, text).unwrap();
        }
    }
}
