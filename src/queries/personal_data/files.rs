//! A member's data as a file: one JSON document, or a ZIP archive with a CSV for each table.

use std::io::{self, Write};

use serde_json::Value;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::Section;
use crate::{
    spool::{self, Spool},
    spreadsheets::csv_export::CsvWriter,
};

/// One row on each line, so that only one is in memory.
pub fn to_json(sections: Vec<Section>) -> io::Result<Spool> {
    let mut file = spool::empty();
    let separator = |at: usize| if at == 0 { "" } else { "," };
    write!(file, "{{")?;
    for (at, section) in sections.into_iter().enumerate() {
        let (name, columns) = (section.name, section.columns());
        write!(file, "{}\n  \"{name}\": [", separator(at))?;
        for (at, row) in section.rows()?.enumerate() {
            let object: Value = columns.iter().copied().zip(row?).collect();
            write!(file, "{}\n    {object}", separator(at))?;
        }
        write!(file, "\n  ]")?;
    }
    writeln!(file, "\n}}")?;
    Ok(file)
}

pub fn to_csv_archive(sections: Vec<Section>, photo: Option<Vec<u8>>) -> io::Result<Spool> {
    let mut file = spool::empty();
    let mut zip = ZipWriter::new(&mut file);
    for section in sections {
        zip.start_file(
            format!("{}.csv", section.name),
            SimpleFileOptions::default(),
        )?;
        let mut csv = CsvWriter::new(&mut zip, &section.columns())?;
        for row in section.rows()? {
            csv.write(row?.into_iter().map(cell))?;
        }
        csv.finish()?;
    }
    if let Some(jpeg) = photo {
        zip.start_file("avatar.jpg", SimpleFileOptions::default())?;
        zip.write_all(&jpeg)?;
    }
    zip.finish()?;
    Ok(file)
}

fn cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    }
}
