//! The chat's rules.

mod messages;
mod redaction;
mod webhook;
