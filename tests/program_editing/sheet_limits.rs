use std::io::{Cursor, Write};

use sea_orm::ConnectionTrait;
use valka::spreadsheets::workbook::MAX_INFLATED_BYTES;
use valka_domain::MAX_TABLE_BYTES;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Coach, workbook};
use crate::support::TestApp;

fn zip_of(bytes: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(
        "xl/sharedStrings.xml",
        SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_file_that_is_no_program_is_refused_with_the_cause() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let whole = workbook(&[("Hoja1", "Fondos\t3\t8")])
        .save_to_buffer()
        .unwrap();
    for (file, cause) in [
        (Vec::new(), "No se encontraron ejercicios"),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(),
            "no es una planilla",
        ),
        (b"%PDF-1.7\n1 0 obj".to_vec(), "no es una planilla"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1".to_vec(), "Guardalo como .xlsx"),
        (zip_of(b"hola"), "No se pudo abrir"),
        (whole[..whole.len() / 2].to_vec(), "No se pudo abrir"),
        (b"Fondos\t3\t8\n".repeat(20_001), "20.000 filas"),
        (whole, "El nombre es obligatorio"),
    ] {
        let message = coach.upload("program-imports", file).await.refused(422);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(coach.program_count().await, 0);
}

#[tokio::test]
async fn a_sheet_of_2_mb_is_read_and_one_byte_more_is_refused() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let mut file = b"Fondos\t3\t8".to_vec();
    file.resize(MAX_TABLE_BYTES, b'\n');
    coach.upload("program-previews", file.clone()).await.ok();
    file.push(b'\n');
    assert!(
        coach
            .upload("program-previews", file)
            .await
            .refused(413)
            .contains("2 MB")
    );
}

#[tokio::test]
async fn a_workbook_that_inflates_too_far_is_refused_whatever_size_it_declares() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let size = MAX_INFLATED_BYTES as u32 + 1;
    let mut file = zip_of(&vec![b' '; size as usize]);
    assert!(
        coach
            .upload("program-previews", file.clone())
            .await
            .refused(413)
            .contains("20 MB")
    );

    // The size stands in the part's header and again in the directory.
    for _ in 0..2 {
        let at = file
            .windows(4)
            .position(|bytes| bytes == size.to_le_bytes())
            .unwrap();
        file[at..at + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    assert!(
        coach
            .upload("program-previews", file)
            .await
            .refused(422)
            .contains("No se pudo abrir")
    );
}

#[tokio::test]
async fn a_workbook_is_measured_by_the_cells_that_it_fills() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let with = |cells: &mut dyn Iterator<Item = (u32, u16)>, text: &str| {
        let mut file = workbook(&[("Hoja1", "Fondos\t3\t8")]);
        for (row, column) in cells {
            file.worksheet_from_index(0)
                .unwrap()
                .write(row, column, text)
                .unwrap();
        }
        coach.upload("program-previews", file.save_to_buffer().unwrap())
    };
    with(&mut [(1_048_575, 0)].into_iter(), "Remo").await.ok();
    let far_corner = with(&mut [(1_048_575, 16_383)].into_iter(), "x").await;
    assert!(far_corner.refused(413).contains("100 columnas"));
    let one_string_shared = with(&mut (1..80).map(|row| (row, 0)), &"x".repeat(30_000)).await;
    assert!(one_string_shared.refused(413).contains("2 MB"));
    let many_rows = with(&mut (1..=20_000).map(|row| (row, 0)), "x").await;
    assert!(many_rows.refused(413).contains("20.000 filas"));
}

#[tokio::test]
async fn an_import_that_fails_half_way_leaves_nothing() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let makes_the_second_week_fail = "CREATE UNIQUE INDEX one_title ON program_sessions (title)";
    app.ctx
        .db
        .execute_unprepared(makes_the_second_week_fail)
        .await
        .unwrap();
    let reply = coach
        .upload(
            "program-imports?name=Fuerza",
            "Semana 1\nDía 1\nSemana 2\nDía 1",
        )
        .await;
    assert_eq!(reply.status, 500);
    assert_eq!(coach.program_count().await, 0);
}
