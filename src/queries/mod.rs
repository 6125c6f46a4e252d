//! Reads across many tables, each for one screen. Nothing here writes.

pub mod activity;
pub mod admin_home;
pub mod announcements;
pub mod assignments;
pub mod athlete;
pub mod audit_log;
pub mod board;
pub mod class_mode;
pub mod classes;
pub mod coaching;
pub mod dashboard;
pub mod exercises;
pub mod friends_activity;
pub mod ladder_progress;
pub mod personal_data;
pub mod profiles;
pub mod roster;
pub mod safeguarding;
pub mod server_status;
pub mod sitemap;
pub mod students;
pub mod timetable;
pub mod training_hub;
pub mod workout_mode;

// So that `super::` names a model, as in the lines that generators add to `personal_data`.
use crate::models::*;
