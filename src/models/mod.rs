//! The tables, and every rule that needs the database.

pub mod account_tokens;
pub mod activity;
pub mod attempts;
pub mod avatars;
pub mod badges;
pub mod calendar_feeds;
pub mod chat;
pub mod coaching;
pub mod columns;
pub mod completions;
pub mod constraints;
pub mod database;
pub mod demo;
pub mod enrollments;
pub mod events;
pub mod friendships;
pub mod history;
pub mod housekeeping;
pub mod imports;
pub mod integrity;
pub mod ladders;
pub mod leave_surveys;
pub mod lesson_categories;
pub mod lessons;
pub mod logged_sets;
pub mod logins;
pub mod members;
pub mod merge;
pub mod messages;
pub mod objectives;
pub mod outbox;
pub mod overview;
pub mod personal_data;
pub mod points;
pub mod prescriptions;
pub mod profiles;
pub mod program_sessions;
pub mod program_weeks;
pub mod programs;
pub mod rate_limits;
pub mod records;
pub mod removed_sessions;
pub mod retry_keys;
pub mod reviews;
pub mod roster;
pub mod row_counts;
pub mod secret_token;
pub mod shared_values;
pub mod sitemap;
pub mod stamps;
pub mod starter_loads;
pub mod transaction;
pub mod undone_reports;
pub mod uploads;
pub mod workouts;
pub mod written_spans;

/// What nearly every model needs.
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
        members::Member,
        transaction::Transaction,
    };
    pub use crate::{
        context::ContextExt,
        error::{Error, Result},
    };
}
