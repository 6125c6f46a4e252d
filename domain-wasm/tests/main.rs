//! The domain's tests, as one binary.

mod abilities;
mod board;
mod carrying;
mod chat;
mod class;
mod club;
mod coaching;
mod coaching_athletes;
mod exercises;
mod fields;
mod guardians;
mod joining;
mod library;
mod member_list;
mod notifications;
mod numbers;
mod own_training;
mod profile;
mod programs;
mod rolls;
mod support;
mod training;
mod workout;
