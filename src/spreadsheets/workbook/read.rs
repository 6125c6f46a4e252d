//! Reads the cells of an `.xlsx` file, within limits that a small file cannot blow past.

use std::io::{self, Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use valka_domain::sheet::{MAX_WORKSHEETS, Workbook};
use zip::ZipArchive;

use super::cell;
use crate::error::{Error, Result};

pub const MAX_INFLATED_BYTES: u64 = 20 * 1024 * 1024;

pub fn read(bytes: &[u8]) -> Result<Workbook> {
    check_inflation(bytes)?;
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = file.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if sheets.len() > MAX_WORKSHEETS {
        return Err(Error::TooLarge(format!(
            "El libro tiene más de {MAX_WORKSHEETS} hojas, que es el máximo."
        )));
    }
    let mut workbook = Workbook::default();
    // Several sheets may name one part of the file, so empty cells are counted too.
    let mut cells_left = MAX_INFLATED_BYTES / 8;
    for sheet in sheets {
        let is_hidden = sheet.visible != SheetVisible::Visible;
        workbook.add_worksheet(&sheet.name, is_hidden);
        if is_hidden {
            continue;
        }
        // Cell by cell: a whole range takes memory for the gaps between distant cells.
        let mut cells = file
            .worksheet_cells_reader(&sheet.name)
            .map_err(unreadable)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            cells_left = cells_left.checked_sub(1).ok_or_else(too_inflated)?;
            let format = cells
                .styles()
                .get(style)
                .and_then(|style| style.number_format.as_ref());
            let text = cell::text(
                cell.get_value(),
                format.map_or("", |format| &format.format_code),
            );
            let (row, column) = cell.get_position();
            workbook
                .set_cell(row as usize + 1, column as usize, text)
                .map_err(Error::TooLarge)?;
        }
    }
    Ok(workbook)
}

/// The sizes that a zip file declares can be false, so each part is inflated and counted.
fn check_inflation(bytes: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = MAX_INFLATED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        if part.size() > left {
            return Err(too_inflated());
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(too_inflated)?;
    }
    Ok(())
}

fn too_inflated() -> Error {
    Error::TooLarge("El libro ocupa más de 20 MB al descomprimirse, que es el máximo.".to_owned())
}

fn unreadable(_: impl std::error::Error) -> Error {
    Error::invalid(
        "file",
        "No se pudo abrir el archivo como libro de Excel. Guardalo de nuevo como .xlsx o .csv.",
    )
}
