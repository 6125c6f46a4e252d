//! A program as a file: `.xlsx`, `.csv` or `.tsv`. Reading goes by content, never by name.

use schemars::JsonSchema;
use serde::Deserialize;
use valka_domain::{
    Corrections, MAX_TABLE_BYTES,
    sheet::{SheetReading, WrittenProgram},
};

use crate::{
    error::{Error, Result},
    heavy,
    spreadsheets::{
        file::{self, Content, refusal},
        workbook,
    },
};

pub const MAX_BYTES: usize = MAX_TABLE_BYTES;

#[derive(Debug, Default, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SheetFormat {
    #[default]
    Xlsx,
    Csv,
    Tsv,
}

impl SheetFormat {
    pub const ALL: [Self; 3] = [Self::Xlsx, Self::Csv, Self::Tsv];

    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
            Self::Tsv => "tsv",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Tsv => "text/tab-separated-values; charset=utf-8",
        }
    }
}

/// The program in a file, as it stands.
pub async fn read(bytes: Vec<u8>) -> Result<WrittenProgram> {
    program_of(reading(bytes, Corrections::default()).await?)
}

pub fn program_of(reading: SheetReading) -> Result<WrittenProgram> {
    reading.into_program().map_err(refusal)
}

pub async fn reading(bytes: Vec<u8>, corrections: Corrections) -> Result<SheetReading> {
    file::in_background(move || {
        let reading = match file::open(&bytes)? {
            Content::Workbook(workbook) => workbook.reading(&corrections),
            Content::Text(text) => SheetReading::of_text(&text, &corrections),
        };
        reading.map_err(refusal)
    })
    .await
}

pub async fn write(sheet: WrittenProgram, format: SheetFormat) -> Result<Vec<u8>> {
    // Excel needs the byte order mark to show accents, and semicolons where commas are decimal.
    let text = move |sheet: &WrittenProgram, delimiter| {
        format!("\u{feff}{}", sheet.to_text(delimiter)).into_bytes()
    };
    let turn = heavy::EXPORTS.wait().await?;
    let writing = turn.run(move || match format {
        SheetFormat::Xlsx => workbook::write(&sheet.to_rows()).map_err(Error::internal),
        SheetFormat::Csv => Ok(text(&sheet, ';')),
        SheetFormat::Tsv => Ok(text(&sheet, '\t')),
    });
    writing.await.map_err(Error::internal)?
}
