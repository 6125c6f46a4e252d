//! An answer that the browser saves as a file.

use axum::{
    body::Body,
    http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use tempfile::SpooledData;
use tokio_util::io::ReaderStream;

use crate::{
    error::{Error, Result},
    models::programs::sheet_file::SheetFormat,
    spool::{self, Spool},
};

pub struct Download<Format> {
    /// ASCII, without the extension.
    pub name: String,
    pub format: Format,
    pub content: Content,
}

pub struct Content {
    body: Body,
    length: u64,
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Self {
            length: bytes.len() as u64,
            body: bytes.into(),
        }
    }
}

impl Content {
    /// It is sent as fast as the client reads, so a slow one holds a file and no memory.
    pub fn spooled(spool: Spool) -> Result<Self> {
        let (file, length) = spool::read_back(spool).map_err(Error::internal)?;
        let body = match file.into_inner() {
            SpooledData::InMemory(bytes) => bytes.into_inner().into(),
            SpooledData::OnDisk(file) => Body::from_stream(ReaderStream::with_capacity(
                tokio::fs::File::from_std(file),
                64 * 1024,
            )),
        };
        Ok(Self { body, length })
    }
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
            (CONTENT_LENGTH, &self.content.length.to_string()),
        ];
        (headers, self.content.body).into_response()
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
