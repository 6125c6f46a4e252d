//! Writes CSV that a spreadsheet opens with its accents whole and runs no formula from.

use crate::error::{Error, Result};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn to_csv(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(BYTE_ORDER_MARK.to_vec());
    writer.write_record(header).map_err(Error::internal)?;
    for row in rows {
        writer
            .write_record(row.into_iter().map(as_text))
            .map_err(Error::internal)?;
    }
    writer.into_inner().map_err(Error::internal)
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
