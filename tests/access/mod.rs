//! Who may call each route. A route without a rule here fails the test.

mod accounts;
mod administration;
mod announcements;
mod assignments;
mod athletes;
mod board;
mod chat;
mod classes;
mod club;
mod coaches;
mod coaching;
mod community;
mod exercises;
mod friends_activity;
mod joining;
mod member_lists;
mod notifications;
mod program_editing;
mod push;
mod rolls;
mod rule;
mod security;
mod site;
mod staff;
mod teenagers;
mod timetable;
mod training;
mod workouts;

use std::collections::{BTreeSet, HashMap};

use loco_rs::app::Hooks;
use rule::{Caller, Rule};
use valka::app::App;

use crate::support::{Client, TestApp, json};

/// The people of the test. Whatever a rule calls `owner` belongs to `member`.
pub struct World {
    pub app: TestApp,
    pub member: Client,
    pub other: Client,
    /// Without a guardian's consent.
    pub minor: Client,
    pub coach: Client,
    pub admin: Client,
    /// An admin, so that nothing but the suspension keeps them out.
    suspended: Client,
}

impl World {
    async fn new() -> Self {
        let app = TestApp::new().await;
        let (member, other, admin) = (
            app.member("Ana").await,
            app.member("Beto").await,
            app.admin("Carla").await,
        );
        let (minor, coach, suspended) = (
            app.minor("Mica Menor").await,
            app.coach("Darío Entrenador").await,
            app.admin("Susana Suspendida").await,
        );
        let suspension = format!("/api/admin/members/{}/suspension", suspended.id);
        let reason = json!({ "reason": "Se fue del club" });
        admin.put(&suspension, reason).await.ok();
        Self {
            app,
            member,
            other,
            minor,
            coach,
            admin,
            suspended,
        }
    }

    async fn rules(&self) -> Vec<Rule> {
        let areas = [
            accounts::rules(),
            administration::rules(self).await,
            chat::rules(self).await,
            coaching::rules(self).await,
            community::rules(self).await,
            exercises::rules(self).await,
            program_editing::rules(self).await,
            site::rules(self).await,
            workouts::rules(self).await,
            club::rules(self).await,
            joining::rules(self).await,
            member_lists::rules(self).await,
            staff::rules(self).await,
            security::rules(self).await,
            athletes::rules(self).await,
            assignments::rules(self).await,
            teenagers::rules(self).await,
            timetable::rules(self).await,
            classes::rules(self).await,
            rolls::rules(self).await,
            board::rules(self).await,
            announcements::rules(self).await,
            friends_activity::rules(self).await,
            notifications::rules(self).await,
            push::rules(self).await,
            // Last, because its enrollment must still be the active one when it is tried.
            training::rules(self).await,
        ];
        areas.into_iter().flatten().collect()
    }

    async fn browser_of(&self, caller: Caller) -> Client {
        match caller {
            Caller::Visitor => self.app.visitor(),
            Caller::Suspended => self.app.sign_in(self.suspended.id).await,
            Caller::Minor => self.app.sign_in(self.minor.id).await,
            Caller::Coach => self.app.sign_in(self.coach.id).await,
            Caller::Other => self.app.sign_in(self.other.id).await,
            Caller::Admin => self.app.sign_in(self.admin.id).await,
            Caller::Member => self.app.sign_in(self.member.id).await,
        }
    }
}

#[tokio::test]
async fn every_route_has_a_rule_and_keeps_it() {
    let world = World::new().await;
    let rules = world.rules().await;

    let routes = App::routes(&world.app.ctx).collect();
    let served: BTreeSet<_> = routes
        .iter()
        .flat_map(|route| {
            route
                .actions
                .iter()
                .map(|method| format!("{method} {}", route.uri))
        })
        .collect();
    let declared: BTreeSet<_> = rules.iter().map(|rule| rule.route.to_owned()).collect();
    let unmatched: Vec<_> = served.symmetric_difference(&declared).collect();

    let (mut browsers, mut breaches) = (HashMap::new(), Vec::new());
    for rule in &rules {
        for caller in Caller::ALL {
            let browser = match browsers.remove(&caller) {
                Some(browser) => browser,
                None => world.browser_of(caller).await,
            };
            let reply = rule.call(&browser).await;
            if !rule.is_kept(caller, &reply) {
                breaches.push(format!("{} gave {caller:?} {}", rule.route, reply.status));
            }
            // A write that succeeded may have been a sign-out.
            if rule.method() == "GET" || reply.status != 200 {
                browsers.insert(caller, browser);
            }
        }
    }
    assert!(
        breaches.is_empty() && unmatched.is_empty(),
        "{breaches:#?}\nroutes without a rule, or rules without a route: {unmatched:#?}"
    );
}
