//! VALKA's server. `docs/architecture.md` is the map.

pub mod app;
pub mod assets;
pub mod assistant;
pub mod clock;
pub mod context;
pub mod controllers;
pub mod db;
pub mod deadline;
pub mod dtos;
pub mod error;
pub mod figures;
pub mod initializers;
pub mod logging;
pub mod mailers;
pub mod maintenance;
pub mod metrics;
pub mod models;
pub mod push;
pub mod queries;
pub mod queue;
pub mod settings;
pub mod spreadsheets;
pub mod storage;
pub mod tasks;
pub mod views;
pub mod workers;
