//! The HTML pages, and the files that are not static.

mod account_links;
mod admin;
mod admin_programs;
mod announcements;
mod athletes;
mod audit_log;
mod board;
mod chat;
mod class_mode;
mod classes;
mod club;
mod community;
mod connections;
mod dashboard;
mod exercises;
mod figures;
mod friends_activity;
mod guardians;
mod joining;
mod ladders;
mod library;
mod member_lists;
mod notifications;
mod profile;
mod programs;
mod security;
mod site;
mod timetable;
mod uploads;
mod workout;

use crate::controllers::prelude::Routes;

pub fn routes() -> Routes {
    Routes::new().merge_all(vec![
        account_links::routes(),
        admin::routes(),
        admin_programs::routes(),
        announcements::routes(),
        athletes::routes(),
        audit_log::routes(),
        board::routes(),
        chat::routes(),
        class_mode::routes(),
        classes::routes(),
        club::routes(),
        community::routes(),
        connections::routes(),
        dashboard::routes(),
        exercises::routes(),
        figures::routes(),
        friends_activity::routes(),
        guardians::routes(),
        joining::routes(),
        ladders::routes(),
        library::routes(),
        member_lists::routes(),
        notifications::routes(),
        profile::routes(),
        programs::routes(),
        security::routes(),
        site::routes(),
        timetable::routes(),
        uploads::routes(),
        workout::routes(),
    ])
}
