//! The schema, one migration per change. A released migration is never edited.

pub use sea_orm_migration::prelude::*;

mod columns;
mod m20261225_000001_accounts;
mod m20261225_000002_jobs;
mod m20261225_000003_programs;
mod m20261225_000004_training;
mod m20261225_000005_library;
mod m20261225_000006_workouts;
mod m20261225_000007_community;
mod m20261225_000008_chat;
mod m20261225_000009_coaching;
mod m20261225_000010_events;
mod m20261225_000011_scale;
mod m20261226_000012_kept_training;
mod m20261226_000013_editing;
mod m20261229_000014_exercises;
mod m20261229_000015_set_kinds;
mod m20261229_000016_own_training;
mod m20261229_000017_completed_weeks;
mod m20261229_000018_people;
mod m20261229_000019_club;
mod m20261229_000020_invitations;
mod m20261229_000021_second_factors;
mod m20261229_000022_comments;
mod m20261229_000023_assignments;
mod m20261229_000024_guardians;
mod m20261231_000025_classes;
mod m20261231_000026_bookings;
mod m20261231_000027_rolls;
mod m20261231_000028_confirmations;
mod m20261231_000029_notifications;
mod m20261231_000030_push_subscriptions;
mod m20261231_000031_announcements;
mod m20261231_000032_applause;
mod m20261231_000033_member_revisions;
mod m20261231_000034_history_slices;
mod m20261231_000035_athlete_findings;
mod m20261231_000036_ladders_version;

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m20261225_000001_accounts::Migration),
            Box::new(m20261225_000002_jobs::Migration),
            Box::new(m20261225_000003_programs::Migration),
            Box::new(m20261225_000004_training::Migration),
            Box::new(m20261225_000005_library::Migration),
            Box::new(m20261225_000006_workouts::Migration),
            Box::new(m20261225_000007_community::Migration),
            Box::new(m20261225_000008_chat::Migration),
            Box::new(m20261225_000009_coaching::Migration),
            Box::new(m20261225_000010_events::Migration),
            Box::new(m20261225_000011_scale::Migration),
            Box::new(m20261226_000012_kept_training::Migration),
            Box::new(m20261226_000013_editing::Migration),
            Box::new(m20261229_000014_exercises::Migration),
            Box::new(m20261229_000015_set_kinds::Migration),
            Box::new(m20261229_000016_own_training::Migration),
            Box::new(m20261229_000017_completed_weeks::Migration),
            Box::new(m20261229_000018_people::Migration),
            Box::new(m20261229_000019_club::Migration),
            Box::new(m20261229_000020_invitations::Migration),
            Box::new(m20261229_000021_second_factors::Migration),
            Box::new(m20261229_000022_comments::Migration),
            Box::new(m20261229_000023_assignments::Migration),
            Box::new(m20261229_000024_guardians::Migration),
            Box::new(m20261231_000025_classes::Migration),
            Box::new(m20261231_000026_bookings::Migration),
            Box::new(m20261231_000027_rolls::Migration),
            Box::new(m20261231_000028_confirmations::Migration),
            Box::new(m20261231_000029_notifications::Migration),
            Box::new(m20261231_000030_push_subscriptions::Migration),
            Box::new(m20261231_000031_announcements::Migration),
            Box::new(m20261231_000032_applause::Migration),
            Box::new(m20261231_000033_member_revisions::Migration),
            Box::new(m20261231_000034_history_slices::Migration),
            Box::new(m20261231_000035_athlete_findings::Migration),
            Box::new(m20261231_000036_ladders_version::Migration),
            // inject-above (do not remove this comment)
        ]
    }
}
