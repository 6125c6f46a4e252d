//! The rows of one table, as plain values that any format can write.

use std::io::{self, BufReader};

use sea_orm::{IdenStatic, Iterable, sea_query::sea_value_to_json_value};

use crate::{
    db::listing::each_row,
    models::prelude::*,
    spool::{self, Spool},
};

/// Secrets, the operator's diagnostics, and what only helps the database to search.
const LEFT_OUT: &[&str] = &[
    "password_hash",
    "token",
    "member_id",
    "search_name",
    "exercise_key",
    "name_key",
    "merged_name_ids",
    "fingerprint",
    "client_id",
    "same_as",
    "imported_revision",
    "report_keys",
    "failure",
];
/// Text columns that hold JSON.
const DOCUMENTS: &[&str] = &[
    "exercises",
    "schedule",
    "preferences",
    "training_days",
    "step",
    "steps",
    "errors",
    "equipment",
    "muscles",
    "sets",
    "scores",
    "secondary_muscles",
];

pub struct Section {
    pub name: &'static str,
    columns: Vec<&'static str>,
    hidden: &'static [&'static str],
    /// JSON arrays, one after another. Ten years of sets do not belong in memory.
    rows: Spool,
}

impl Section {
    pub(super) fn new(
        name: &'static str,
        columns: Vec<&'static str>,
        rows: impl IntoIterator<Item = Vec<Json>>,
    ) -> Result<Self> {
        let mut section = Self {
            name,
            columns,
            hidden: &[],
            rows: spool::empty(),
        };
        rows.into_iter().try_for_each(|row| section.push(&row))?;
        Ok(section)
    }

    pub(super) async fn of<E: EntityTrait<Model: Send>>(
        db: &DatabaseConnection,
        select: Select<E>,
    ) -> Result<Self> {
        Self::read(db, select, |name| !LEFT_OUT.contains(&name)).await
    }

    /// For a table whose `member_id` may be someone else. That column is kept, as `name`.
    pub(super) async fn with_member<E: EntityTrait<Model: Send>>(
        db: &DatabaseConnection,
        select: Select<E>,
        name: &'static str,
    ) -> Result<Self> {
        let is_kept = |column: &str| column == "member_id" || !LEFT_OUT.contains(&column);
        let mut section = Self::read(db, select, is_kept).await?;
        for column in &mut section.columns {
            if *column == "member_id" {
                *column = name;
            }
        }
        Ok(section)
    }

    async fn read<E: EntityTrait<Model: Send>>(
        db: &DatabaseConnection,
        select: Select<E>,
        is_kept: fn(&str) -> bool,
    ) -> Result<Self> {
        let columns: Vec<_> = E::Column::iter()
            .filter(|column| is_kept(column.as_str()))
            .collect();
        let names = columns.iter().map(IdenStatic::as_str).collect();
        let mut section = Self::new(E::default().table_name(), names, [])?;
        let push = |model: E::Model| {
            let cells = (columns.iter()).map(|column| cell(column.as_str(), model.get(*column)));
            section.push(&cells.collect::<Vec<_>>())
        };
        each_row(select.order_by_id_asc().stream(db).await?, push).await?;
        Ok(section)
    }

    fn push(&mut self, row: &[Json]) -> Result<()> {
        serde_json::to_writer(&mut self.rows, row).map_err(Error::internal)
    }

    /// Leaves out columns that are someone else's.
    pub(super) fn without(self, hidden: &'static [&'static str]) -> Self {
        Self { hidden, ..self }
    }

    pub(super) fn columns(&self) -> Vec<&'static str> {
        let all = self.columns.iter().copied();
        all.filter(|name| !self.hidden.contains(name)).collect()
    }

    pub(super) fn rows(self) -> io::Result<impl Iterator<Item = io::Result<Vec<Json>>>> {
        let (file, _) = spool::read_back(self.rows)?;
        let rows = serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter();
        let (columns, hidden) = (self.columns, self.hidden);
        Ok(rows.map(move |row: serde_json::Result<Vec<Json>>| {
            let cells = columns.iter().zip(row?);
            let shown = cells.filter(|(name, _)| !hidden.contains(name));
            Ok(shown.map(|(_, cell)| cell).collect())
        }))
    }
}

fn cell(column: &str, value: Value) -> Json {
    match value {
        // sea-query would write these two as SQL literals, quotes included.
        Value::ChronoDateTimeUtc(instant) => serde_json::json!(instant),
        Value::ChronoDate(date) => serde_json::json!(date),
        Value::String(Some(text)) if DOCUMENTS.contains(&column) => {
            serde_json::from_str(&text).unwrap_or(Json::String(text))
        }
        other => sea_value_to_json_value(&other),
    }
}
