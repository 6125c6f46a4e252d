//! The chat's rules.

mod health;
mod messages;
mod redaction;
mod webhook;
