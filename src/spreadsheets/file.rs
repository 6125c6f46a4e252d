//! Opens a spreadsheet's file by its content, never by its name.

use std::borrow::Cow;

use valka_domain::sheet::{Workbook, check_size};

use super::{decoding::decode, workbook};
use crate::{
    error::{Error, Result},
    heavy,
};

const ZIP: &[u8] = b"PK\x03\x04";
/// Both the old `.xls` and a workbook with a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub enum Content<'a> {
    Workbook(Workbook),
    Text(Cow<'a, str>),
}

pub fn open(bytes: &[u8]) -> Result<Content<'_>> {
    check_size(bytes.len()).map_err(Error::TooLarge)?;
    if bytes.starts_with(ZIP) {
        return workbook::read(bytes).map(Content::Workbook);
    }
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(refusal(
            "El archivo es un .xls antiguo o tiene contraseña. Guardalo como .xlsx, sin contraseña.",
        ));
    }
    let text = decode(bytes);
    if text.starts_with("%PDF") || text.trim_end_matches('\0').contains('\0') {
        return Err(refusal(
            "El archivo no es una planilla. Subí un .xlsx, un .csv o un .tsv. Si ya es un .csv, guardalo como CSV UTF-8.",
        ));
    }
    Ok(Content::Text(text))
}

/// Runs `read` in its turn, since a large workbook takes time and memory.
pub async fn in_background<T: Send + 'static>(
    read: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let reading = heavy::UPLOADS.wait().await?.run(read).await;
    // A damaged workbook can make its reader panic.
    reading.unwrap_or_else(|_| Err(refusal("El archivo está dañado y no se pudo leer.")))
}

pub fn refusal(message: impl Into<String>) -> Error {
    Error::invalid("file", message)
}
