//! One entry for each table, or for a parent table with its children, and the rules that change it.

pub mod account_tokens;
pub mod announcements;
pub mod applause;
pub mod applicants;
pub mod assignments;
pub mod athlete_findings;
pub mod attempts;
pub mod attendances;
pub mod audit;
pub mod avatars;
pub mod badges;
pub mod board_members;
pub mod body_weights;
pub mod bookings;
pub mod calendar_feeds;
pub mod chat;
pub mod classes;
pub mod club;
pub mod comments;
pub mod completions;
pub mod confirmations;
pub mod daily_backups;
pub mod enrollments;
pub mod events;
pub mod exercise_marks;
pub mod exercises;
pub mod friendships;
pub mod guardians;
pub mod history_slices;
pub mod imports;
pub mod intakes;
pub mod invitations;
pub mod ladders;
pub mod lasting_swaps;
pub mod leave_surveys;
pub mod lesson_categories;
pub mod lessons;
pub mod logged_sets;
pub mod logins;
pub mod member_lists;
pub mod members;
pub mod messages;
pub mod notifications;
pub mod objectives;
pub mod points;
pub mod prescriptions;
pub mod program_sessions;
pub mod program_weeks;
pub mod programs;
pub mod push_subscriptions;
pub mod rate_limits;
pub mod records;
pub mod removed_sessions;
pub mod reports;
pub mod retry_keys;
pub mod reviews;
pub mod routines;
pub mod second_factors;
pub mod staff_notes;
pub mod starter_loads;
pub mod suspensions;
pub mod undone_reports;
pub mod workouts;
pub mod written_spans;

// Code that the first release's generators wrote uses these three paths.
pub use crate::{db::constraints, db::listing as activity, queue::outbox};

/// What nearly every model and query needs.
pub mod prelude {
    pub use super::members::Member;
    pub use crate::{context::ContextExt, db::prelude::*};
}
