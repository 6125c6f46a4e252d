//! Tells from the header which app wrote the file and where each value is.

use super::{SourceApp, WeightUnit, dates::WrittenDate, numbers, rows::Row};
use crate::{text::fold, validation::CheckedValue};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Start,
    End,
    Duration,
    Title,
    WorkoutNotes,
    Exercise,
    SetOrder,
    Weight(Option<WeightUnit>),
    Unit,
    Reps,
    Distance,
    Seconds,
    Other,
}

/// Strong translates these headers and keeps their order.
const TRANSLATED_STRONG: [Column; 12] = [
    Column::Start,
    Column::Title,
    Column::Duration,
    Column::Exercise,
    Column::SetOrder,
    Column::Weight(None),
    Column::Reps,
    Column::Distance,
    Column::Seconds,
    Column::Other,
    Column::WorkoutNotes,
    Column::Other,
];

impl Column {
    fn named(header: &str) -> Self {
        match header {
            "start_time" | "date" => Self::Start,
            "end_time" => Self::End,
            "duration" | "duration (sec)" | "workout duration" => Self::Duration,
            "title" | "workout name" => Self::Title,
            "description" | "workout notes" => Self::WorkoutNotes,
            "exercise_title" | "exercise name" => Self::Exercise,
            "set order" => Self::SetOrder,
            "weight" => Self::Weight(None),
            "weight_kg" | "weight (kg)" | "kg" => Self::Weight(Some(WeightUnit::Kg)),
            "weight_lbs" | "weight (lbs)" | "weight (lb)" | "lbs" | "lb" => {
                Self::Weight(Some(WeightUnit::Lb))
            }
            "weight unit" => Self::Unit,
            "reps" => Self::Reps,
            "km" | "mi" | "miles" | "distance" => Self::Distance,
            _ if header.starts_with("distance_") || header.starts_with("distance (") => {
                Self::Distance
            }
            "duration_seconds" | "seconds" => Self::Seconds,
            _ => Self::Other,
        }
    }

    fn describes_the_set(self) -> bool {
        !matches!(
            self,
            Self::Other | Self::WorkoutNotes | Self::Duration | Self::End
        )
    }
}

pub(super) struct Columns {
    pub app: SourceApp,
    pub weight: Column,
    order: Vec<Column>,
}

impl Columns {
    /// The header's index among `rows`, with its columns or what it lacks.
    pub fn find(rows: &[Row]) -> Option<(usize, CheckedValue<Self>)> {
        rows.iter().enumerate().find_map(|(index, row)| {
            let names: Vec<String> = row.cells.iter().map(fold).collect();
            let has = |name: &str| names.iter().any(|found| found == name);
            let named = || names.iter().map(|name| Column::named(name)).collect();
            let columns = if has("exercise_title") || has("start_time") {
                Self::new(SourceApp::Hevy, named())
            } else if has("exercise name") || has("workout name") {
                Self::new(SourceApp::Strong, named())
            } else if is_translated_header(row, rows.get(index + 1)?) {
                let mut order = TRANSLATED_STRONG.to_vec();
                order.resize(names.len(), Column::Other);
                Self::new(SourceApp::Strong, order)
            } else {
                return None;
            };
            Some((index, columns))
        })
    }

    fn new(app: SourceApp, order: Vec<Column>) -> CheckedValue<Self> {
        let weight = order
            .iter()
            .find(|found| matches!(found, Column::Weight(_)));
        let weight = weight.copied().unwrap_or(Column::Weight(None));
        let needed: &[(Column, &str)] = match app {
            SourceApp::Hevy => &[
                (Column::Start, "start_time"),
                (Column::Exercise, "exercise_title"),
                (weight, "weight_kg"),
                (Column::Reps, "reps"),
                (Column::Seconds, "duration_seconds"),
            ],
            SourceApp::Strong => &[
                (Column::Start, "Date"),
                (Column::Exercise, "Exercise Name"),
                (Column::SetOrder, "Set Order"),
                (weight, "Weight"),
                (Column::Reps, "Reps"),
                (Column::Seconds, "Seconds"),
            ],
        };
        match needed.iter().find(|(column, _)| !order.contains(column)) {
            Some((_, name)) => Err(format!("Al archivo le falta la columna «{name}».")),
            None => Ok(Self { app, weight, order }),
        }
    }

    /// The trimmed cell; empty when the layout has no such column.
    pub fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        let index = self.order.iter().position(|&found| found == column);
        index.and_then(|at| row.cells.get(at)).unwrap_or("").trim()
    }

    /// The unit that the header or the row gives to the row's weight.
    pub fn stated_unit(&self, row: &Row) -> CheckedValue<Option<WeightUnit>> {
        match self.weight {
            Column::Weight(Some(unit)) => Ok(Some(unit)),
            _ => WeightUnit::parse(self.cell(row, Column::Unit)),
        }
    }

    /// Spreadsheets drop empty cells from the end of a row, so only the set's values must be there.
    pub fn check_shape(&self, row: &Row) -> CheckedValue<()> {
        let (found, expected) = (row.cells.len(), self.order.len());
        let mut missing = self.order.iter().skip(found);
        if row.has_open_quote {
            Err("Hay comillas sin cerrar.".to_owned())
        } else if found > expected || missing.any(|column| column.describes_the_set()) {
            Err(format!(
                "Se esperaban {expected} columnas y la fila tiene {found}."
            ))
        } else {
            Ok(())
        }
    }
}

/// Twelve names above a row that starts as Strong's do: a date, a name and a duration.
fn is_translated_header(header: &Row, first: &Row) -> bool {
    let names = header.cells.iter().filter(|name| !name.trim().is_empty());
    let is_name = |name: &str| !name.contains(|c: char| c.is_ascii_digit());
    let cell = |index| first.cells.get(index).unwrap_or("").trim();
    names.count() == TRANSLATED_STRONG.len()
        && header.cells.iter().all(is_name)
        && WrittenDate::parse(cell(0)).is_ok()
        && cell(2).contains(char::is_alphabetic)
        && numbers::duration_seconds(cell(2)).is_ok()
}
