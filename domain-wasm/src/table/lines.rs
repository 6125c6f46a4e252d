//! Splits text into lines of cells, once its separator is known.

use super::{cell::Line, columns::Columns, delimited::take_record};

/// Comes along with a table copied from a chat.
const CODE_FENCE: &str = "```";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    /// Tabs or, on a line that has none, two or more spaces.
    Blank,
    Pipe,
    Delimiter(u8),
}

pub(super) struct Lines<'a> {
    text: &'a str,
    separator: Separator,
    next_number: usize,
    /// Where each column of the last space-aligned header starts.
    header_offsets: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self {
            text,
            separator,
            next_number: 1,
            header_offsets: Vec::new(),
        }
    }

    fn take_line(&mut self) -> Result<Line, &'static str> {
        let number = self.next_number;
        self.next_number += 1;
        let delimiter = match self.separator {
            Separator::Blank => b'\t',
            Separator::Delimiter(delimiter) => delimiter,
            Separator::Pipe => {
                let (source, rest) = self.text.split_once('\n').unwrap_or((self.text, ""));
                self.text = rest;
                return Line::new(number, &markdown_cells(source));
            }
        };
        let record = take_record(&mut self.text, delimiter);
        self.next_number += record.source.bytes().filter(|&byte| byte == b'\n').count();
        match &record.cells[..] {
            [only] if only.starts_with(CODE_FENCE) => Line::new(number, &[""]),
            [only] if delimiter == b'\t' && only == record.source => self.aligned(number, only),
            cells => Line::new(number, cells),
        }
    }

    /// Cells set apart by spaces. An empty one shows only as a gap under the header.
    fn aligned(&mut self, number: usize, source: &str) -> Result<Line, &'static str> {
        if is_rule(source) {
            return Line::new(number, &[""]);
        }
        let source = without_markup(source).replace('\u{a0}', " ");
        let (mut offsets, mut cells, mut offset) = (Vec::new(), Vec::new(), 0);
        for piece in source.split("  ") {
            if !piece.trim().is_empty() {
                offsets.push(offset + usize::from(piece.starts_with(' ')));
                cells.push(piece);
            }
            offset += piece.chars().count() + 2;
        }
        let line = Line::new(number, &cells)?;
        if Columns::from_header(&line).is_some() {
            self.header_offsets = offsets;
        } else if offsets.iter().all(|at| self.header_offsets.contains(at)) {
            let under = |column| {
                offsets
                    .iter()
                    .position(|at| at == column)
                    .map_or("", |i| cells[i])
            };
            return Line::new(
                number,
                &self.header_offsets.iter().map(under).collect::<Vec<_>>(),
            );
        }
        Ok(line)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, &'static str>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let text = self.text.trim_start_matches('\n');
            self.next_number += self.text.len() - text.len();
            self.text = text;
            if text.is_empty() {
                return None;
            }
            let line = self.take_line();
            if !line.as_ref().is_ok_and(Line::is_blank) {
                return Some(line);
            }
        }
    }
}

fn markdown_cells(source: &str) -> Vec<String> {
    if is_rule(source) {
        return Vec::new();
    }
    let source = without_markup(source.trim())
        .replace("\\|", "\0")
        .replace("<br>", " ");
    let cells = source.strip_prefix('|').unwrap_or(&source).split('|');
    cells.map(|cell| cell.replace('\0', "|")).collect()
}

/// `|---|:-:|`, `=====` or a code fence.
fn is_rule(source: &str) -> bool {
    source.starts_with(CODE_FENCE) || source.bytes().all(|byte| b"|-:=+_ ".contains(&byte))
}

fn without_markup(source: &str) -> String {
    let heading = source.trim_start_matches('#');
    let is_heading = heading.starts_with(' ') && !heading.contains("  ") && !heading.contains('|');
    (if is_heading { heading } else { source }).replace("**", "")
}
