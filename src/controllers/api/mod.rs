//! The JSON API. Every route is written with its whole path, so that a search finds it.

mod admin;
mod announcements;
mod assignments;
mod auth;
mod board;
mod cancellations;
mod chat;
mod classes;
mod comments;
mod community;
mod completions;
mod connections;
mod dashboard;
mod enrollments;
mod events;
mod exercises;
mod finishes;
mod free_workouts;
mod friends_activity;
mod guardians;
mod joining;
mod ladders;
mod library;
mod me;
mod notifications;
mod openapi;
mod own_training;
mod profile;
mod programs;
mod progress;
mod push_subscriptions;
mod reports;
mod reviews;
mod security;
mod workouts;

use crate::controllers::prelude::Routes;

pub fn routes() -> Routes {
    Routes::new().merge_all(vec![
        admin::routes(),
        announcements::routes(),
        assignments::routes(),
        auth::routes(),
        board::routes(),
        cancellations::routes(),
        chat::routes(),
        classes::routes(),
        comments::routes(),
        community::routes(),
        completions::routes(),
        connections::routes(),
        dashboard::routes(),
        enrollments::routes(),
        events::routes(),
        exercises::routes(),
        finishes::routes(),
        free_workouts::routes(),
        friends_activity::routes(),
        guardians::routes(),
        joining::routes(),
        ladders::routes(),
        library::routes(),
        me::routes(),
        notifications::routes(),
        openapi::routes(),
        own_training::routes(),
        profile::routes(),
        programs::routes(),
        progress::routes(),
        push_subscriptions::routes(),
        reports::routes(),
        reviews::routes(),
        security::routes(),
        workouts::routes(),
    ])
}
