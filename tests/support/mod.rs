//! One app per test, with its own database and clock, and the people who use it.

mod app;
mod builders;
mod client;
pub mod database;
pub mod mail;
pub mod redis;
mod reply;
pub mod s3;
pub mod sample_values;
pub mod server;
pub mod training_stream;

pub use app::{TestApp, time};
pub use builders::{EVERY_DAY, PASSWORD, TestEnrollment, TestProgram};
pub use client::Client;
pub use reply::Reply;
pub use serde_json::{Value, json};
