//! Settles the weight unit and the order of day and month, or asks about them.

use super::{
    DateOrder, ImportAnswers, ImportQuestion, WeightUnit,
    columns::{Column, Columns},
    dates::WrittenDate,
    numbers,
    rows::Row,
};
use crate::text::truncate_at_word;

/// How to read the cells that do not speak for themselves.
#[derive(Clone, Copy)]
pub(super) struct Conventions {
    pub weight_unit: WeightUnit,
    pub date_order: DateOrder,
}

pub(super) fn settle(
    columns: &Columns,
    rows: &[Row],
    answers: ImportAnswers,
) -> Result<Conventions, Vec<ImportQuestion>> {
    let whole = || rows.iter().filter(|row| columns.check_shape(row).is_ok());
    let unit = weight_unit(columns, whole(), answers.weight_unit);
    match (unit, date_order(columns, whole(), answers.date_order)) {
        (Ok(weight_unit), Ok(date_order)) => Ok(Conventions {
            weight_unit,
            date_order,
        }),
        (unit, order) => Err(unit.err().into_iter().chain(order.err()).collect()),
    }
}

fn weight_unit<'a>(
    columns: &Columns,
    mut rows: impl Iterator<Item = &'a Row>,
    answer: Option<WeightUnit>,
) -> Result<WeightUnit, ImportQuestion> {
    let unstated = rows.find(|row| {
        let weight = numbers::decimal(columns.cell(row, columns.weight), "");
        weight.is_ok_and(|weight| weight != 0.0) && columns.stated_unit(row) == Ok(None)
    });
    match (answer, unstated) {
        (None, Some(row)) => {
            let exercise = truncate_at_word(columns.cell(row, Column::Exercise), 60);
            let weight = truncate_at_word(columns.cell(row, columns.weight), 20);
            Err(ImportQuestion::WeightUnit {
                line: row.line,
                example: format!("{exercise}: {weight}"),
            })
        }
        // Without an answer no weight depends on the unit.
        _ => Ok(answer.unwrap_or(WeightUnit::Kg)),
    }
}

fn date_order<'a>(
    columns: &Columns,
    rows: impl Iterator<Item = &'a Row>,
    answer: Option<DateOrder>,
) -> Result<DateOrder, ImportQuestion> {
    let mut ambiguous = None;
    for row in rows {
        let cell = columns.cell(row, Column::Start);
        let Ok(date) = WrittenDate::parse(cell) else {
            continue;
        };
        if let Some(order) = date.proven_order() {
            return Ok(order);
        }
        if date.is_ambiguous() {
            ambiguous.get_or_insert((row.line, cell));
        }
    }
    match (answer, ambiguous) {
        (None, Some((line, cell))) => Err(ImportQuestion::DateOrder {
            line,
            example: truncate_at_word(cell, 40),
        }),
        // Without an answer no date depends on the order.
        _ => Ok(answer.unwrap_or(DateOrder::DayFirst)),
    }
}
