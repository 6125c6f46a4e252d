//! The calendar feed, read back by the `ical` crate, which shares no code with the writer.

use std::collections::HashMap;

use valka_domain::sheet::{WrittenProgram, WrittenSession, WrittenWeek};

use crate::support::{
    Client, PASSWORD, TestApp, Value, json,
    server::{Installation, http},
};

type Event = HashMap<String, String>;

pub async fn new_link(member: &Client) -> String {
    let link = member.post("/api/calendar-feed", json!({})).await.ok();
    let url = link["url"].as_str().unwrap();
    url[url.find("/calendar.ics").unwrap()..].to_owned()
}

pub async fn events(app: &TestApp, link: &str) -> Vec<Event> {
    let reply = app.visitor().get(link).await;
    assert_eq!(reply.header("content-type"), "text/calendar; charset=utf-8");
    assert!(
        reply
            .page()
            .split("\r\n")
            .all(|line| line.len() <= 75 && !line.contains(['\r', '\n']))
    );
    let calendar = ical::IcalParser::new(&reply.body[..])
        .next()
        .unwrap()
        .unwrap();
    let events = calendar.events.into_iter().map(|event| {
        let properties = event.properties.into_iter();
        properties
            .map(|property| (property.name, property.value.unwrap()))
            .collect()
    });
    events.collect()
}

pub fn values<'a>(events: &'a [Event], name: &str) -> Vec<&'a str> {
    events.iter().map(|event| event[name].as_str()).collect()
}

#[tokio::test]
async fn the_feed_has_each_remaining_session_on_a_training_day() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let link = new_link(&ana).await;
    assert_eq!(events(&app, &link).await, []);
    let program = app.program("Fuerza", 2, 2).await;
    ana.enrol_on(&program, &["Mon", "Thu"]).await;
    // Still Monday the 2nd in Montevideo.
    app.set_time("2026-03-03T01:30:00Z");

    let events = events(&app, &link).await;

    assert_eq!(
        values(&events, "DTSTART"),
        ["20260302", "20260305", "20260309", "20260312"]
    );
    assert_eq!(events[0]["DTEND"], "20260303");
    assert_eq!(events[2]["SUMMARY"], "VALKA: Sesión 2.1");
    assert_eq!(events[2]["DESCRIPTION"], r"Fuerza · Semana 2\n- Dominadas");
}

#[tokio::test]
async fn events_keep_their_ids_when_training_or_new_days_move_them() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let program = app.program("Fuerza", 1, 3).await;
    let enrollment = ana.enrol_on(&program, &["Mon", "Thu"]).await;
    let link = new_link(&ana).await;
    let before = events(&app, &link).await;

    ana.complete(enrollment, program.sessions[0]).await;
    let days = json!({ "training_days": ["Mon", "Tue"] });
    ana.patch(&format!("/api/enrollments/{}", enrollment.id), days)
        .await
        .ok();

    let after = events(&app, &link).await;
    assert_eq!(values(&after, "DTSTART"), ["20260303", "20260309"]);
    assert_eq!(values(&after, "UID"), values(&before, "UID")[1..]);
    assert_ne!(after[0]["UID"], after[1]["UID"]);
}

#[tokio::test]
async fn a_coachs_text_stays_text_in_the_feed() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let session = WrittenSession {
        title: format!("Tirón, empuje; {}", "ñ".repeat(60)),
        objective: Some("Uno\r\nEND:VEVENT\r\nBEGIN:VEVENT".to_owned()),
        exercises: valka_domain::read_table("Dominadas\t3\t5").rows,
        ..WrittenSession::default()
    };
    let weeks = vec![WrittenWeek {
        label: "Semana 1".to_owned(),
        sessions: vec![session],
    }];
    let sheet = WrittenProgram {
        name: Some("Fuerza".to_owned()),
        weeks,
        ..WrittenProgram::default()
    };
    ana.enrol(&app.program_from(sheet).await).await;

    let events = events(&app, &new_link(&ana).await).await;

    assert_eq!(
        values(&events, "SUMMARY"),
        [format!(r"VALKA: Tirón\, empuje\; {}", "ñ".repeat(60))]
    );
    assert!(events[0]["DESCRIPTION"].contains(r"Uno\nEND:VEVENT\nBEGIN:VEVENT"));
}

#[tokio::test]
async fn a_link_stops_working_when_it_is_replaced_or_revoked() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let status = async |link: &str| app.visitor().get(link).await.status;
    let (old, betos) = (new_link(&ana).await, new_link(&beto).await);

    let new = new_link(&ana).await;
    assert_eq!((status(&old).await, status(&new).await), (404, 200));

    ana.send("DELETE", "/api/calendar-feed", json!({}))
        .await
        .ok();
    assert_eq!((status(&new).await, status(&betos).await), (404, 200));
    assert_eq!(beto.get("/calendar.ics").await.status, 404);
    assert_eq!(
        ana.get("/api/connections").await.ok()["calendar_feed_created_at"],
        Value::Null
    );
}

#[tokio::test]
async fn the_token_never_reaches_the_log() {
    let installation = Installation::new(&[("VALKA_STARTER_CONTENT", "false")]);
    let _server = installation.start().await;
    let mut ana = installation.browser();
    let account =
        json!({ "display_name": "Ana", "email": "ana@example.com", "password": PASSWORD });
    ana.ok("POST", "/api/auth/register", account).await;
    let link = ana.ok("POST", "/api/calendar-feed", json!({})).await;
    let (_, token) = link["url"].as_str().unwrap().split_once("token=").unwrap();

    let url = format!("{}/calendar.ics?token={token}", installation.url);
    assert_eq!(http().get(url).send().await.unwrap().status(), 200);

    let log = installation.log();
    assert!(
        log.contains("/calendar.ics") && !log.contains(token),
        "{log}"
    );
}

#[tokio::test]
async fn a_feed_with_no_sessions_still_has_the_component_that_icalendar_requires() {
    let app = TestApp::new().await;
    let link = new_link(&app.member("Ana").await).await;

    let reply = app.visitor().get(&link).await;

    let calendar = ical::IcalParser::new(&reply.body[..])
        .next()
        .unwrap()
        .unwrap();
    assert!(calendar.events.is_empty());
    let offsets = &calendar.timezones[0].transitions[0].properties;
    let names: Vec<_> = offsets.iter().map(|property| &property.name).collect();
    assert_eq!(names, ["DTSTART", "TZOFFSETFROM", "TZOFFSETTO"]);
}

#[tokio::test]
async fn robots_may_fetch_the_feed_but_not_index_it() {
    let app = TestApp::new().await;
    let link = new_link(&app.member("Ana").await).await;
    let robots = app.visitor().get("/robots.txt").await.text();

    // RFC 9309: the longest pattern that matches decides.
    let rules = robots.lines().filter_map(|line| line.split_once(": /"));
    let deciding = rules
        .filter(|(_, pattern)| match pattern.strip_prefix('*') {
            Some(anywhere) => link.contains(anywhere),
            None => link[1..].starts_with(pattern),
        })
        .max_by_key(|(_, pattern)| pattern.len());
    assert_eq!(deciding.unwrap().0, "Allow");
    assert_eq!(
        app.visitor().get(&link).await.header("x-robots-tag"),
        "noindex"
    );
}
