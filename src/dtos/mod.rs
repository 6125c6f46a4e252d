//! Every shape that reaches TypeScript.

/// Lists a module's types for `types.ts`. The types that they contain come along.
macro_rules! typescript {
    ($($root:ty),* $(,)?) => {
        pub(super) fn declare(declarations: &mut $crate::dtos::Declarations) {
            $(ts_rs::TypeVisitor::visit::<$root>(declarations);)*
        }
    };
}

macro_rules! modules {
    ($($module:ident),* $(,)?) => {
        /// The text of `types.ts`.
        pub fn typescript() -> crate::error::Result<String> {
            let mut declarations = Declarations::default();
            $($module::declare(&mut declarations);)*
            declarations.finish()
        }
    };
}

pub mod accounts;
pub mod activity;
pub mod admin_home;
pub mod announcements;
pub mod assignments;
pub mod athletes;
pub mod audit_log;
pub mod board;
pub mod chat;
pub mod classes;
pub mod club;
pub mod coaching;
pub mod common;
pub mod community;
pub mod completions;
pub mod connections;
pub mod dashboard;
mod declarations;
pub mod edits;
pub mod enrollments;
pub mod events;
pub mod exercises;
pub mod friends_activity;
pub mod guardians;
pub mod joining;
pub mod ladders;
pub mod library;
pub mod member_lists;
pub mod notifications;
pub mod own_training;
pub mod profiles;
pub mod program_editing;
pub mod programs;
pub mod push;
pub mod reports;
pub mod rolls;
pub mod security;
pub mod sheet_preview;
pub mod timetable;
pub mod workouts;

use declarations::Declarations;

modules![
    accounts,
    activity,
    admin_home,
    announcements,
    assignments,
    athletes,
    audit_log,
    board,
    chat,
    classes,
    club,
    coaching,
    common,
    community,
    completions,
    connections,
    dashboard,
    edits,
    enrollments,
    events,
    exercises,
    friends_activity,
    guardians,
    joining,
    ladders,
    library,
    member_lists,
    notifications,
    own_training,
    profiles,
    program_editing,
    programs,
    push,
    reports,
    rolls,
    security,
    sheet_preview,
    timetable,
    workouts,
];
