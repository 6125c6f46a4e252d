//! VALKA's pure rules, compiled natively for the server and to WebAssembly for the browser.
//!
//! Nothing here does I/O or reads a clock: callers pass the time in.

pub mod ability;
pub mod account;
pub mod announcement;
pub mod audit;
pub mod badge;
pub mod board;
pub mod body;
pub mod booking;
mod capitals;
pub mod chat;
pub mod class;
pub mod club;
pub mod coaching;
pub mod comment;
pub mod completion;
pub mod exercise;
pub mod fields;
pub mod guardian;
pub mod health;
pub mod joining;
pub mod ladder;
pub mod lesson;
pub mod member_list;
pub mod message;
pub mod notification;
pub mod objective;
pub mod own_training;
pub mod profile;
pub mod program;
pub mod progress;
pub mod record;
pub mod redaction;
mod released;
pub mod report;
pub mod review;
pub mod roll;
pub mod schedule;
pub mod second_factor;
pub mod sheet;
pub mod standing;
pub mod survey;
pub mod table;
pub mod text;
pub mod validation;
pub mod video;
pub mod workout;
pub mod workout_import;

#[cfg(target_arch = "wasm32")]
mod browser;

pub use redaction::*;
pub use table::*;
pub use video::*;
