//! Writes CSV that a spreadsheet opens with its accents whole and runs no formula from.

use std::io::{self, Write};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct CsvWriter<File: Write>(csv::Writer<File>);

impl<File: Write> CsvWriter<File> {
    pub fn new(mut file: File, header: &[&str]) -> io::Result<Self> {
        file.write_all(BYTE_ORDER_MARK)?;
        let mut writer = csv::Writer::from_writer(file);
        writer.write_record(header)?;
        Ok(Self(writer))
    }

    pub fn write(&mut self, row: impl IntoIterator<Item = String>) -> io::Result<()> {
        Ok(self.0.write_record(row.into_iter().map(as_text))?)
    }

    pub fn finish(self) -> io::Result<File> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// A leading apostrophe makes a spreadsheet show the cell instead of running it.
fn as_text(cell: String) -> String {
    let is_number = cell.starts_with('-') && valka_domain::text::parse_decimal(&cell).is_some();
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{cell}")
    } else {
        cell
    }
}
