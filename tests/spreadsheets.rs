//! Text files in, and CSV out.

use valka::spreadsheets::{csv_export::CsvWriter, decoding::decode};

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "Día 1;Tracción\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let files: [Vec<u8>; 5] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        b"D\xeda 1;Tracci\xf3n\r\n".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(decode(&file), text);
    }
}

#[test]
fn one_spanish_letter_is_enough_to_read_a_windows_file() {
    for word in [
        "muñecas",
        "¿hay?",
        "¡Dale!",
        "Pingüino",
        "É",
        "1º",
        "90°",
        "3×8",
        "8–12",
        "½",
    ] {
        let text = format!("Ejercicio;Series;Reps\r\n{word};3;8\r\n");
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0), text);
    }
}

#[test]
fn an_exported_cell_is_never_a_formula() {
    let cells = ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "-7.5", "Ana"];
    let mut csv = CsvWriter::new(Vec::new(), &["Nombre"]).unwrap();
    for cell in cells {
        csv.write([cell.to_owned()]).unwrap();
    }
    let csv = csv.finish().unwrap();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "\u{feff}Nombre\n'=1+1\n'+1\n'-1+1\n'@SUM(A1)\n' =1\n-7.5\nAna\n"
    );
}
