//! VALKA's server. `docs/architecture.md` is the map.

pub mod app;
pub mod assets;
pub mod assistant;
pub mod backup;
pub mod cache;
pub mod checkpoint;
pub mod context;
pub mod controllers;
pub mod database;
pub mod deadline;
pub mod dtos;
pub mod error;
pub mod initializers;
pub mod logging;
pub mod mailers;
pub mod metrics;
pub mod models;
pub mod queue;
pub mod settings;
pub mod spreadsheets;
pub mod starter;
pub mod tasks;
pub mod views;
pub mod workers;
