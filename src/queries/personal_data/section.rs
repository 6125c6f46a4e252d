//! The rows of one table, as plain values that any format can write.

use sea_orm::{IdenStatic, Iterable, sea_query::sea_value_to_json_value};

use crate::models::prelude::*;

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
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<Json>>,
}

impl Section {
    pub(super) async fn of<E: EntityTrait>(
        db: &impl ConnectionTrait,
        select: Select<E>,
    ) -> Result<Self> {
        Self::read(db, select, |name| !LEFT_OUT.contains(&name)).await
    }

    /// For a table whose `member_id` may be someone else. That column is kept, as `name`.
    pub(super) async fn with_member<E: EntityTrait>(
        db: &impl ConnectionTrait,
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

    async fn read<E: EntityTrait>(
        db: &impl ConnectionTrait,
        select: Select<E>,
        is_kept: fn(&str) -> bool,
    ) -> Result<Self> {
        let columns: Vec<_> = E::Column::iter()
            .filter(|column| is_kept(column.as_str()))
            .collect();
        let models = select.order_by_id_asc().all(db).await?;
        let cells = |model: &E::Model| {
            columns
                .iter()
                .map(|column| cell(column.as_str(), model.get(*column)))
                .collect()
        };
        Ok(Self {
            name: E::default().table_name(),
            rows: models.iter().map(cells).collect(),
            columns: columns.iter().map(IdenStatic::as_str).collect(),
        })
    }

    /// Leaves out columns that are someone else's.
    pub(super) fn without(mut self, names: &[&str]) -> Self {
        while let Some(at) = self.columns.iter().position(|name| names.contains(name)) {
            self.columns.remove(at);
            for row in &mut self.rows {
                row.remove(at);
            }
        }
        self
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
