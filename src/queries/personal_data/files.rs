//! A member's data as a file: one JSON document, or a ZIP archive with a CSV for each table.

use std::io::{Cursor, Write};

use serde_json::{Map, Value};
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::Section;
use crate::{
    error::{Error, Result},
    spreadsheets::csv_export::to_csv,
};

pub fn to_json(sections: Vec<Section>) -> Result<Vec<u8>> {
    let tables = sections.into_iter().map(
        |Section {
             name,
             columns,
             rows,
         }| {
            let object = |row: Vec<Value>| columns.iter().copied().zip(row).collect::<Value>();
            (name.to_owned(), rows.into_iter().map(object).collect())
        },
    );
    serde_json::to_vec_pretty(&tables.collect::<Map<_, _>>()).map_err(Error::internal)
}

pub fn to_csv_archive(sections: Vec<Section>, photo: Option<Vec<u8>>) -> Result<Vec<u8>> {
    let mut files = Vec::new();
    for Section {
        name,
        columns,
        rows,
    } in sections
    {
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(cell).collect());
        files.push((format!("{name}.csv"), to_csv(&columns, rows)?));
    }
    files.extend(photo.map(|jpeg| ("avatar.jpg".to_owned(), jpeg)));
    archive(files).map_err(Error::internal)
}

fn cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    }
}

fn archive(files: Vec<(String, Vec<u8>)>) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&content)?;
    }
    Ok(zip.finish()?.into_inner())
}
