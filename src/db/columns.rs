//! Keeps the domain's types in text columns, and searches text safely.

use std::{fmt::Display, ops::Deref, str::FromStr};

use sea_orm::{
    ColIdx, ConnectionTrait, DbErr, EntityTrait, IdenStatic, QueryResult, QuerySelect, Select,
    TryGetError, TryGetable, Value,
    sea_query::{ArrayType, ColumnType, Expr, LikeExpr, Nullable, ValueType, ValueTypeErr},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value as Json;

/// An enum, stored as its serde name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Coded<T>(pub T);

/// A structure, stored as JSON text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document<T>(pub T);

macro_rules! text_column {
    ($wrapper:ident, encode: $encode:expr, decode: $decode:expr) => {
        impl<T> Deref for $wrapper<T> {
            type Target = T;

            fn deref(&self) -> &T {
                &self.0
            }
        }

        impl<T: Serialize> From<$wrapper<T>> for Value {
            fn from(wrapper: $wrapper<T>) -> Self {
                // A value that cannot be written becomes NULL, which its column refuses.
                Self::String($encode(&wrapper.0))
            }
        }

        impl<T: DeserializeOwned> TryGetable for $wrapper<T> {
            fn try_get_by<I: ColIdx>(row: &QueryResult, index: I) -> Result<Self, TryGetError> {
                let decoded = $decode(String::try_get_by(row, index)?);
                decoded
                    .map(Self)
                    .map_err(|cause| DbErr::Json(cause.to_string()).into())
            }
        }

        impl<T: DeserializeOwned> ValueType for $wrapper<T> {
            fn try_from(value: Value) -> Result<Self, ValueTypeErr> {
                $decode(<String as ValueType>::try_from(value)?)
                    .map(Self)
                    .map_err(|_| ValueTypeErr)
            }

            fn type_name() -> String {
                stringify!($wrapper).to_owned()
            }

            fn array_type() -> ArrayType {
                ArrayType::String
            }

            fn column_type() -> ColumnType {
                ColumnType::Text
            }
        }

        impl<T> Nullable for $wrapper<T> {
            fn null() -> Value {
                Value::String(None)
            }
        }
    };
}

text_column!(
    Coded,
    encode: |value| serde_json::to_value(value).ok().and_then(|name| name.as_str().map(str::to_owned)),
    decode: |text| serde_json::from_value::<T>(Json::String(text))
);
text_column!(
    Document,
    encode: |value| serde_json::to_string(value).ok(),
    decode: |text: String| serde_json::from_str::<T>(&text)
);

/// Many numbers or dates, joined with commas by the database. One row reads far faster than many.
pub struct CommaSeparated<T>(pub Vec<T>);

impl<T: FromStr<Err: Display>> CommaSeparated<T> {
    pub async fn select<E: EntityTrait>(
        db: &impl ConnectionTrait,
        rows: Select<E>,
        column: E::Column,
    ) -> Result<Vec<T>, DbErr> {
        let joined = Expr::cust(format!(
            "string_agg(CAST({} AS text), ',')",
            column.as_str()
        ));
        let row: Vec<Self> = rows.select_only().expr(joined).into_tuple().all(db).await?;
        Ok(row
            .into_iter()
            .next()
            .map(|list| list.0)
            .unwrap_or_default())
    }
}

impl<T: FromStr<Err: Display>> TryGetable for CommaSeparated<T> {
    fn try_get_by<I: ColIdx>(row: &QueryResult, index: I) -> Result<Self, TryGetError> {
        let text = Option::<String>::try_get_by(row, index)?.unwrap_or_default();
        let values: Result<_, _> = text.split_terminator(',').map(str::parse).collect();
        Ok(Self(
            values.map_err(|cause: T::Err| DbErr::Type(cause.to_string()))?,
        ))
    }
}

/// Matches a column of folded text that contains what was typed; `%` and `_` match themselves.
pub fn containing(typed: &str) -> LikeExpr {
    LikeExpr::new(format!("%{}%", literal(&valka_domain::text::fold(typed)))).escape('!')
}

/// Matches a column that starts with exactly this text.
pub fn starting_with(text: &str) -> LikeExpr {
    LikeExpr::new(format!("{}%", literal(text))).escape('!')
}

fn literal(text: &str) -> String {
    text.replace('!', "!!")
        .replace('%', "!%")
        .replace('_', "!_")
}
