//! The database's plumbing, which knows nothing of training.

pub mod cache;
pub mod cache_versions;
pub mod checkpoint;
pub mod columns;
pub mod constraints;
pub mod listing;
pub mod merge;
pub mod pool;
pub mod row_counts;
pub mod secret_token;
pub mod shared_values;
pub mod transaction;

/// What nearly all code that reads or writes needs.
pub mod prelude {
    pub use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
    pub use loco_rs::app::AppContext;
    pub use sea_orm::{
        ActiveValue::{NotSet, Set},
        IntoActiveModel, JoinType, QueryOrder, QuerySelect, QueryTrait,
        entity::prelude::*,
        sea_query::OnConflict,
    };

    pub use super::{
        columns::{Coded, Document},
        transaction::Transaction,
    };
    pub use crate::error::{Error, Result};
}
