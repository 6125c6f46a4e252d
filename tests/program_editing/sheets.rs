use std::io::Cursor;

use calamine::{Reader, Xlsx};
use rust_xlsxwriter::{ExcelDateTime, Format};

use super::{Coach, id_of, outline_of, workbook};
use crate::support::{TestApp, json};

const SHEET: &str = "Programa:;Tracción\r\nEjercicio;Series;Repeticiones;Carga;Descanso\r\n\
    Semana 1\r\nDía 1\r\nFlexión;3;8-10;7,5 kg;1’30”\r\nSemana 2\r\nDía 1\r\n=SUMA(A1);3;@5;+5 kg;-x\r\n";

#[tokio::test]
async fn a_preview_stores_nothing_and_an_import_stores_what_it_showed() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let preview = coach.upload("program-previews", SHEET).await.ok();
    assert_eq!(preview["warnings"][0]["line"], 8);
    assert_eq!(coach.program_count().await, 0);

    let imported = coach
        .upload("program-imports?name=Verano&level=advanced", SHEET)
        .await
        .ok();
    let public = app
        .visitor()
        .get(&format!("/api/programs/{}", id_of(&imported)))
        .await
        .ok();
    assert_eq!(
        (&public["name"], &public["level"]),
        (&json!("Verano"), &json!("advanced"))
    );
    assert_eq!(
        (&public["weeks_count"], &public["sessions_per_week"]),
        (&json!(2), &json!(1))
    );
    for week in 0..2 {
        assert_eq!(
            public["weeks"][week]["sessions"][0]["exercises"],
            preview["weeks"][week]["sessions"][0]["exercises"]
        );
    }
}

#[tokio::test]
async fn every_encoding_gives_the_same_program() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let expected = coach.upload("program-previews", SHEET).await.ok();
    assert_eq!(
        expected["weeks"][0]["sessions"][0]["exercises"][0]["name"],
        "Flexión"
    );
    let marked = format!("\u{feff}{SHEET}");
    for file in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(SHEET).0.into_owned(),
    ] {
        assert_eq!(coach.upload("program-previews", file).await.ok(), expected);
    }
}

#[tokio::test]
async fn utf_16_without_its_mark_is_refused_with_the_way_to_save_it() {
    let app = TestApp::new().await;
    let file: Vec<u8> = SHEET.encode_utf16().flat_map(u16::to_le_bytes).collect();

    let reply = Coach::of(&app).await.upload("program-previews", file).await;

    assert_eq!(reply.status, 422);
    assert!(String::from_utf8_lossy(&reply.body).contains("CSV UTF-8"));
}

#[tokio::test]
async fn each_visible_worksheet_is_a_week() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let days = "Día 1\nFondos\t3\t8\nDía 2\nRemo\t3\t8";
    let mut file = workbook(&[("Base", days), ("Borrador", days), ("Descarga", days)]);
    file.worksheet_from_index(1).unwrap().set_hidden(true);
    let preview = coach
        .upload("program-previews", file.save_to_buffer().unwrap())
        .await
        .ok();
    let weeks: Vec<_> = preview["weeks"]
        .as_array()
        .unwrap()
        .iter()
        .map(outline_of)
        .collect();
    assert_eq!(weeks, ["Base: Día 1, Día 2", "Descarga: Día 1, Día 2"]);
    assert_eq!(
        preview["warnings"][0]["message"],
        "Hoja «Borrador», fila 1: la hoja está oculta y no se importó."
    );
}

#[tokio::test]
async fn what_excel_made_of_a_typed_value_is_undone() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let mut file = workbook(&[(
        "Hoja1",
        "Ejercicio\tSeries\tReps\tCarga\tDescanso\nFondos\nRemo\nPistol",
    )]);
    let sheet = file.worksheet_from_index(0).unwrap();
    let date = |year, month, day| {
        ExcelDateTime::from_ymd(year, month, day)
            .unwrap()
            .to_excel()
    };
    let seconds = |seconds: f64| seconds / 86_400.0;
    for (row, cells) in (1..).zip([
        [
            (4.0, "0"),
            (date(2026, 10, 8), "d-mmm"),
            (0.7, "0%"),
            (seconds(5400.0), "h:mm"),
        ],
        [
            (3.0, "0.00"),
            (date(2025, 12, 1), "mmm-yy"),
            (7.5, "0.0 \"kg\""),
            (seconds(45.0), "mm:ss"),
        ],
        [
            (2.0, "0"),
            (12.0, "0"),
            (0.1 + 0.2, "General"),
            (2.0, "0 \"min\""),
        ],
    ]) {
        for (column, (value, format)) in (1..).zip(cells) {
            sheet
                .write_number_with_format(row, column, value, &Format::new().set_num_format(format))
                .unwrap();
        }
    }
    let preview = coach
        .upload("program-previews", file.save_to_buffer().unwrap())
        .await
        .ok();
    let rows = preview["weeks"][0]["sessions"][0]["exercises"]
        .as_array()
        .unwrap()
        .iter();
    let read: Vec<_> = rows
        .map(|row| json!([row["sets"], row["reps"], row["load"], row["rest_sec"]]))
        .collect();
    assert_eq!(
        read,
        [
            json!([4, "8-10", "70%", 90]),
            json!([3, "12-25", "7,5 kg", 45]),
            json!([2, "12", "0,3", 120])
        ]
    );
    let lines: Vec<_> = preview["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|w| &w["line"])
        .collect();
    assert_eq!(lines, [2, 3]);
}

#[tokio::test]
async fn an_export_imports_back_unchanged_in_every_format() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let id = id_of(&coach.upload("program-imports", SHEET).await.ok());
    let week = id_of(&coach.post(&format!("programs/{id}/weeks")).await.ok());
    coach
        .call(
            "PATCH",
            &format!("weeks/{week}"),
            json!({ "label": "-1; \"extra\"" }),
        )
        .await
        .ok();
    let session = id_of(&coach.post(&format!("weeks/{week}/sessions")).await.ok());
    let rows = r#"[{"type": "objective", "text": "_x0041_ <b>&"}, {"name": "Calentamiento"}, {"name": "'=1", "reps": "007"}]"#;
    coach.save_session(session, 1, "Semana 9", rows).await.ok();

    let content = async |id: i64| {
        let mut program = coach.0.get(&format!("/api/programs/{id}")).await.ok();
        program["path"].take();
        forget_ids(&mut program);
        program
    };
    for format in ["xlsx", "csv", "tsv"] {
        let file = coach
            .get(&format!("programs/{id}/sheet?format={format}"))
            .await;
        assert_eq!(
            file.header("content-disposition"),
            format!("attachment; filename=\"programa-traccion.{format}\"")
        );
        let copy = id_of(&coach.upload("program-imports", file.body).await.ok());
        assert_eq!(content(copy).await, content(id).await, "{format}");
    }
}

fn forget_ids(value: &mut serde_json::Value) {
    if let Some(fields) = value.as_object_mut() {
        fields.remove("id");
        fields.values_mut().for_each(forget_ids);
    }
    value
        .as_array_mut()
        .into_iter()
        .flatten()
        .for_each(forget_ids);
}

#[tokio::test]
async fn an_export_holds_text_and_never_a_formula() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let id = id_of(&coach.upload("program-imports", SHEET).await.ok());
    let csv = coach
        .get(&format!("programs/{id}/sheet?format=csv"))
        .await
        .page();
    assert!(csv.contains("\r\n'=SUMA(A1);3;'@5;'+5 kg;'-x;"), "{csv}");

    let mut xlsx = Xlsx::new(Cursor::new(
        coach.get(&format!("programs/{id}/sheet")).await.body,
    ))
    .unwrap();
    assert!(xlsx.worksheet_formula("Programa").unwrap().is_empty());
    assert!(
        xlsx.worksheet_range("Programa")
            .unwrap()
            .used_cells()
            .any(|(_, _, cell)| *cell == "=SUMA(A1)")
    );
}
