//! The server's tests, as one binary.

mod access;
mod accounts;
mod administration;
mod binary;
mod caching;
mod chat;
mod coaching;
mod community;
mod federation;
mod http;
mod jobs;
mod layout;
mod library;
mod openapi;
mod operations;
mod profiles;
mod program_editing;
mod promises;
mod query_plans;
mod services;
mod site;
mod spreadsheets;
mod support;
mod training;
mod transactions;
mod workouts;
