//! Text files in, and CSV out.

use valka::spreadsheets::{csv_export::to_csv, decoding::decode};

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "Día 1;Tracción\r\n";
    let utf16 = |prefix: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{prefix}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let files: [Vec<u8>; 7] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        b"D\xeda 1;Tracci\xf3n\r\n".into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(decode(&file), text);
    }
}

#[test]
fn an_exported_cell_is_never_a_formula() {
    let cells = ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "-7.5", "Ana"];
    let csv = to_csv(&["Nombre"], cells.map(|cell| vec![cell.to_owned()])).unwrap();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "\u{feff}Nombre\n'=1+1\n'+1\n'-1+1\n'@SUM(A1)\n' =1\n-7.5\nAna\n"
    );
}
