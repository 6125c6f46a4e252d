//! An answer that the browser saves as a file.

use axum::{
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};

use crate::models::programs::sheet_file::SheetFormat;

pub struct Download<Format> {
    /// ASCII, without the extension.
    pub name: String,
    pub format: Format,
    pub content: Vec<u8>,
}

/// The formats in which one route gives its file.
pub trait FileFormat: Copy + 'static {
    const ALL: &[Self];

    fn extension(self) -> &'static str;

    fn media_type(self) -> &'static str;
}

impl<Format: FileFormat> IntoResponse for Download<Format> {
    fn into_response(self) -> Response {
        let (name, extension) = (self.name, self.format.extension());
        let attachment = format!("attachment; filename=\"{name}.{extension}\"");
        let headers = [
            (CONTENT_TYPE, self.format.media_type()),
            (CONTENT_DISPOSITION, &attachment),
        ];
        (headers, self.content).into_response()
    }
}

#[derive(Clone, Copy)]
pub struct Csv;

impl FileFormat for Csv {
    const ALL: &[Self] = &[Self];

    fn extension(self) -> &'static str {
        "csv"
    }

    fn media_type(self) -> &'static str {
        "text/csv; charset=utf-8"
    }
}

impl FileFormat for SheetFormat {
    const ALL: &[Self] = &SheetFormat::ALL;

    fn extension(self) -> &'static str {
        SheetFormat::extension(self)
    }

    fn media_type(self) -> &'static str {
        SheetFormat::media_type(self)
    }
}
