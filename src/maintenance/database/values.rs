//! Reads a value as its Rust type, which each database then stores in its own way.

use chrono::{NaiveDateTime, NaiveTime};
use sea_orm::{TryGetable, sea_query::Nullable};

use crate::models::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Integer,
    Float,
    Decimal,
    Boolean,
    Text,
    Bytes,
    Uuid,
    Json,
    Instant,
    DateTime,
    Date,
    Time,
}

impl Kind {
    /// By the names that migrations give to types on SQLite.
    pub fn declared_as(declared: &str) -> Option<Self> {
        let declared = declared.to_ascii_lowercase();
        Some(match declared.split('(').next()? {
            "integer" | "bigint" | "smallint" | "tinyint" => Self::Integer,
            "double" | "float" => Self::Float,
            "real" | "real_decimal" => Self::Decimal,
            "boolean" => Self::Boolean,
            "text" | "varchar" | "char" => Self::Text,
            "blob" | "varbinary_blob" => Self::Bytes,
            "uuid_text" => Self::Uuid,
            "json_text" | "jsonb_text" => Self::Json,
            "timestamp_with_timezone_text" => Self::Instant,
            "datetime_text" | "timestamp_text" => Self::DateTime,
            "date_text" => Self::Date,
            "time_text" => Self::Time,
            _ => return None,
        })
    }

    /// PostgreSQL has numbers of several widths, and each is read as the widest.
    pub fn widest_on_postgres(self) -> Option<&'static str> {
        match self {
            Self::Integer => Some("bigint"),
            Self::Float => Some("double precision"),
            _ => None,
        }
    }

    pub fn read(self, row: &QueryResult, index: usize) -> Result<Value, DbErr> {
        let read = match self {
            Self::Integer => read_as::<i64>,
            Self::Float => read_as::<f64>,
            Self::Decimal => read_as::<Decimal>,
            Self::Boolean => read_as::<bool>,
            Self::Text => read_as::<String>,
            Self::Bytes => read_as::<Vec<u8>>,
            Self::Uuid => read_as::<Uuid>,
            Self::Json => read_as::<Json>,
            Self::Instant => read_as::<DateTime<Utc>>,
            Self::DateTime => read_as::<NaiveDateTime>,
            Self::Date => read_as::<NaiveDate>,
            Self::Time => read_as::<NaiveTime>,
        };
        read(row, index)
    }
}

fn read_as<T: TryGetable + Nullable + Into<Value>>(
    row: &QueryResult,
    index: usize,
) -> Result<Value, DbErr> {
    row.try_get_by_index::<Option<T>>(index).map(Value::from)
}

/// Roughly the memory that a value takes.
pub fn weight(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(Some(text)) => text.len(),
            Value::Bytes(Some(bytes)) => bytes.len(),
            _ => 0,
        }
}
