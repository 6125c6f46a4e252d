//! Turns rows into workouts, noting every bad row.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDateTime, TimeDelta};

use super::{
    BadRow, Export, ExportedWorkout, MAX_LISTED_ROWS, MAX_WORKOUTS, Unread,
    columns::{Column, Columns},
    dates::WrittenDate,
    numbers,
    questions::Conventions,
    quoted,
    rows::Row,
};
use crate::{
    text::fold,
    validation::{CheckedValue, optional_line, optional_text},
    workout::{LoggedSet, MAX_SETS, check_duration, check_set},
};

const MAX_TITLE_LENGTH: usize = 200;
const MAX_NOTES_LENGTH: usize = 5_000;
const HEAVIEST_KG: f64 = 1_000.0;
const EARLIEST_YEAR: i32 = 2000;

pub(super) fn gather(
    columns: &Columns,
    rows: &[Row],
    conventions: Conventions,
    now: NaiveDateTime,
) -> Result<Export, Unread> {
    let mut reader = Reader {
        columns,
        now,
        conventions,
        workouts: BTreeMap::new(),
        skipped_sets: 0,
    };
    let mut bad_rows = rows.iter().filter_map(|row| {
        let (line, message) = (row.line, reader.add(row).err()?);
        Some(BadRow { line, message })
    });
    let first: Vec<BadRow> = bad_rows.by_ref().take(MAX_LISTED_ROWS).collect();
    let count = first.len() + bad_rows.count();
    if count > 0 {
        return Err(Unread::Rows { first, count });
    }
    reader.finish()
}

struct Reader<'a> {
    columns: &'a Columns,
    now: NaiveDateTime,
    conventions: Conventions,
    workouts: BTreeMap<NaiveDateTime, ExportedWorkout>,
    skipped_sets: usize,
}

impl Reader<'_> {
    fn add(&mut self, row: &Row) -> CheckedValue<()> {
        self.columns.check_shape(row)?;
        let started_at = self.date(self.columns.cell(row, Column::Start))?;
        let reps = numbers::count(self.columns.cell(row, Column::Reps), "Repeticiones")?;
        if reps == 0 && is_timer_or_note(self.columns.cell(row, Column::SetOrder)) {
            return Ok(());
        }
        let set = self.set(row, reps)?;
        let distance = numbers::decimal(self.columns.cell(row, Column::Distance), "Distancia")?;
        if set.reps.is_none() && (set.seconds.is_none() || distance > 0.0) {
            self.skipped_sets += 1;
            return Ok(());
        }
        let blank = self.workout(row, started_at)?;
        let notes = blank.notes.clone();
        let workout = self.workouts.entry(started_at).or_insert(blank);
        workout.notes = workout.notes.take().or(notes);
        if workout.sets.len() == MAX_SETS {
            return Err(format!("El entrenamiento pasa de {MAX_SETS} series."));
        }
        workout.sets.push(set);
        Ok(())
    }

    fn date(&self, cell: &str) -> CheckedValue<NaiveDateTime> {
        let order = self.conventions.date_order;
        let written = WrittenDate::parse(cell)?;
        let cause = match written.resolve(order) {
            // The phone may have been in a zone ahead of the member's.
            Some(date) if date - self.now > TimeDelta::days(1) => "está en el futuro",
            Some(date) if date.year() < EARLIEST_YEAR => "es anterior al año 2000",
            Some(date) => return Ok(date),
            None if written.proven_order().is_some_and(|own| own != order) => {
                "tiene el día y el mes al revés que las demás"
            }
            None => "no existe",
        };
        Err(format!("La fecha {} {cause}.", quoted(cell)))
    }

    fn set(&self, row: &Row, reps: u32) -> CheckedValue<LoggedSet> {
        let cell = |column| self.columns.cell(row, column);
        let unit = self
            .columns
            .stated_unit(row)?
            .unwrap_or(self.conventions.weight_unit);
        let heaviest = HEAVIEST_KG / unit.kilograms();
        let weight = numbers::unambiguous_decimal(cell(self.columns.weight), "Peso", heaviest)?;
        let load = weight * unit.kilograms();
        let exercise = cell(Column::Exercise);
        check_set(LoggedSet {
            exercise: exercise.to_owned(),
            reps: Some(reps),
            seconds: Some(numbers::count(cell(Column::Seconds), "Segundos")?),
            load_kg: Some(if is_assisted(exercise) {
                -load.abs()
            } else {
                load
            }),
        })
    }

    fn workout(&self, row: &Row, started_at: NaiveDateTime) -> CheckedValue<ExportedWorkout> {
        let cell = |column| self.columns.cell(row, column);
        let seconds = match cell(Column::End) {
            "" => Some(numbers::duration_seconds(cell(Column::Duration))?),
            end => u32::try_from((self.date(end)? - started_at).num_seconds()).ok(),
        };
        let title = optional_line(cell(Column::Title), MAX_TITLE_LENGTH)?;
        Ok(ExportedWorkout {
            started_at,
            title: title.unwrap_or_else(|| "Entrenamiento".to_owned()),
            // A workout that someone forgot to stop is still a workout, of unknown length.
            duration_seconds: check_duration(seconds).unwrap_or(None),
            notes: optional_text(cell(Column::WorkoutNotes), MAX_NOTES_LENGTH)?,
            sets: Vec::new(),
        })
    }

    fn finish(self) -> Result<Export, Unread> {
        match self.workouts.len() {
            0 => Err(Unread::File(
                "El archivo no tiene series con repeticiones ni con segundos.".to_owned(),
            )),
            1..=MAX_WORKOUTS => Ok(Export {
                app: self.columns.app,
                workouts: self.workouts.into_values().collect(),
                skipped_sets: self.skipped_sets,
            }),
            found => Err(Unread::File(format!(
                "El archivo tiene {found} entrenamientos y el máximo es {MAX_WORKOUTS}."
            ))),
        }
    }
}

/// Strong orders sets by a number or a letter. A word, in any language, marks another kind of row.
fn is_timer_or_note(set_order: &str) -> bool {
    set_order.chars().count() > 1 && !set_order.contains(|c: char| c.is_ascii_digit())
}

/// Both apps may write the help of an assisted exercise as a positive weight.
fn is_assisted(exercise: &str) -> bool {
    let name = fold(exercise);
    let mut words = name.split(|c: char| !c.is_alphabetic());
    words.any(|word| word == "assisted" || word.starts_with("asistid"))
}
