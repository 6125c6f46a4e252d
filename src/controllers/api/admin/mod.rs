//! The API that only admins may call.

mod activity;
mod announcements;
mod assignments;
mod athletes;
mod audit_log;
mod classes;
mod club;
mod coaching;
mod confirmations;
mod events;
mod exercises;
mod guardians;
mod home;
mod invitations;
mod ladders;
mod library;
mod member_lists;
mod members;
mod programs;
mod questions;
mod reports;
mod rolls;
mod second_factors;
mod uploads;

use crate::controllers::prelude::Routes;

pub fn routes() -> Routes {
    Routes::new().merge_all(vec![
        activity::routes(),
        announcements::routes(),
        assignments::routes(),
        athletes::routes(),
        audit_log::routes(),
        classes::routes(),
        club::routes(),
        coaching::routes(),
        confirmations::routes(),
        events::routes(),
        exercises::routes(),
        guardians::routes(),
        home::routes(),
        invitations::routes(),
        ladders::routes(),
        library::routes(),
        member_lists::routes(),
        members::routes(),
        programs::routes(),
        questions::routes(),
        reports::routes(),
        rolls::routes(),
        second_factors::routes(),
        uploads::routes(),
    ])
}
