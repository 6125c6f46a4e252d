//! The reminder to train. The clock starts on Monday 2 March, at noon in Montevideo.

use sea_orm::{ActiveModelTrait, ActiveValue::Set, ConnectionTrait, DbBackend, Statement};
use valka::maintenance::database::is_sqlite;
use valka::models::{
    attendances,
    notifications::reminders::{self, SendTrainingReminders},
};

use super::*;
use crate::support::EVERY_DAY;

async fn run_reminders(app: &TestApp) {
    let tx = app.ctx.begin().await.unwrap();
    SendTrainingReminders.run(&tx).await.unwrap();
    tx.commit().await.unwrap();
}

/// As the server does each minute.
async fn tick(app: &TestApp, at: &str) {
    app.set_time(at);
    schedule::enqueue_due(&app.ctx).await.unwrap();
    app.run_jobs().await;
}

/// When each of the member's reminders was made, oldest first.
async fn reminded_at(member: &Client) -> Vec<String> {
    let listed = listed(member).await;
    let oldest_first = listed.as_array().unwrap().iter().rev();
    let reminders = oldest_first.filter(|it| it["kind"] == "training_day");
    reminders
        .map(|it| it["created_at"].as_str().unwrap()[5..16].to_owned())
        .collect()
}

async fn train_freely(member: &Client) {
    let path = format!("/api/free-workouts/{}", Uuid::new_v4());
    member.put(&path, json!({ "title": "Parque" })).await.ok();
}

#[tokio::test]
async fn it_is_sent_once_at_the_hour_of_a_training_day_and_never_hours_late() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let program = app.program("Fuerza", 4, 3).await;
    let enrollment = ana.enrol_on(&program, &["Mon", "Wed", "Fri"]).await;

    tick(&app, "2026-03-02T17:59:00-03:00").await;
    app.set_time("2026-03-02T18:00:00-03:00");
    tokio::join!(run_reminders(&app), run_reminders(&app));
    tick(&app, "2026-03-02T18:01:00-03:00").await;
    choose(&ana, json!({ "reminder_hour": 20 })).await.ok();
    tick(&app, "2026-03-02T20:00:00-03:00").await;
    assert_eq!(bell(&ana).await, 1);
    ana.complete(enrollment, program.sessions[0]).await;
    assert_eq!(bell(&ana).await, 0);

    tick(&app, "2026-03-03T20:00:00-03:00").await;
    // The server is down on Wednesday evening, and again until just after Friday's hour.
    tick(&app, "2026-03-04T22:30:00-03:00").await;
    tick(&app, "2026-03-06T20:20:00-03:00").await;

    assert_eq!(reminded_at(&ana).await, ["03-02T21:00", "03-06T23:20"]);
}

#[tokio::test]
async fn it_spares_whoever_has_trained_has_a_class_ahead_or_does_not_want_it() {
    let app = TestApp::new().await;
    let (admin, program) = (app.admin("Vale").await, app.program("Fuerza", 4, 3).await);
    let enrolled = async |name| {
        let member = app.member(name).await;
        let enrollment = member.enrol_on(&program, &EVERY_DAY).await;
        (member, enrollment)
    };
    let class = async |starts_at: &str| {
        let form = json!({
            "title": "Barras", "starts_at": starts_at, "minutes": 60, "place": "Parque",
            "capacity": 1,
        });
        let class = admin.post("/api/admin/classes", form).await.ok();
        class["id"].as_i64().unwrap()
    };
    let book = async |member: &Client, id: i64| {
        let path = format!("/api/classes/{id}/booking");
        member.put(&path, json!({})).await.ok();
    };

    let (completed, enrollment) = enrolled("Ana").await;
    completed.complete(enrollment, program.sessions[0]).await;
    train_freely(&enrolled("Beto").await.0).await;
    let attendance = attendances::ActiveModel {
        class_id: Set(class("2026-03-02T16:00:00Z").await),
        member_id: Set(enrolled("Cami").await.0.id),
        is_present: Set(true),
        attended_on: Set("2026-03-02".parse().unwrap()),
        ..Default::default()
    };
    let tx = app.ctx.begin().await.unwrap();
    attendance.insert(&tx).await.unwrap();
    tx.commit().await.unwrap();
    let tonight = class("2026-03-03T01:00:00Z").await;
    book(&enrolled("Dani").await.0, tonight).await;
    let off = json!({ "turn_off": ["training_day"] });
    choose(&enrolled("Eva").await.0, off).await.ok();
    suspend(&admin, &enrolled("Fede").await.0).await;
    let (left, enrollment) = enrolled("Gabi").await;
    left.leave(enrollment).await.ok();
    let (waiting, tomorrow) = (enrolled("Hugo").await.0, enrolled("Ines").await.0);
    book(&waiting, tonight).await;
    book(&tomorrow, class("2026-03-03T12:00:00Z").await).await;

    app.set_time("2026-03-02T18:00:00-03:00");
    run_reminders(&app).await;

    assert_eq!([bell(&waiting).await, bell(&tomorrow).await], [1, 1]);
    assert_eq!(stored(&app).await, 2);
}

#[tokio::test]
async fn it_follows_a_new_zone_and_keeps_its_hour_when_the_clocks_change() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let program = app.program("Fuerza", 4, 3).await;
    app.set_time("2026-03-28T00:00:00Z");
    ana.enrol_on(&program, &EVERY_DAY).await;
    choose(&ana, json!({ "reminder_hour": 2 })).await.ok();
    let madrid = json!({ "time_zone": "Europe/Madrid" });
    ana.patch("/api/me", madrid).await.ok();

    // On the 29th Madrid goes from UTC+1 to UTC+2, and its clocks skip from 02:00 to 03:00.
    for day in 28..=30 {
        for hour in [0, 1, 2, 5] {
            tick(&app, &format!("2026-03-{day}T0{hour}:00:00Z")).await;
        }
    }

    let expected = ["03-28T01:00", "03-29T01:00", "03-30T00:00"];
    assert_eq!(reminded_at(&ana).await, expected);
}

#[tokio::test]
async fn it_stops_after_two_weeks_unanswered_until_the_member_trains_or_asks() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 4, 3).await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let dani = app.member("Dani").await;
    for member in [&ana, &beto, &dani] {
        member.enrol_on(&program, &["Mon"]).await;
    }
    let evenings = async |days: std::ops::RangeInclusive<u32>| {
        for day in days {
            app.set_time(&format!("2026-03-{day:02}T18:00:00-03:00"));
            run_reminders(&app).await;
        }
    };
    let have_stopped =
        async |member: &Client| member.get(SETTINGS).await.ok()["reminders_have_stopped"].clone();

    evenings(2..=24).await;
    let titles = json!([
        "Último recordatorio",
        "Hoy toca entrenar",
        "Hoy toca entrenar"
    ]);
    assert_eq!(each(&listed(&ana).await, "title"), titles);
    assert_eq!(bell(&ana).await, 1);
    assert_eq!(have_stopped(&ana).await, true);

    train_freely(&ana).await;
    assert_eq!(have_stopped(&ana).await, false);
    choose(&beto, json!({ "turn_on": ["training_day"] }))
        .await
        .ok();
    evenings(25..=30).await;

    assert_eq!(reminded_at(&ana).await[3..], ["03-30T21:00"]);
    assert_eq!(reminded_at(&beto).await[3..], ["03-30T21:00"]);
    assert_eq!(reminded_at(&dani).await.len(), 3);
}

#[tokio::test]
async fn a_clock_that_was_years_ahead_does_not_silence_it() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    ana.enrol(&app.program("Fuerza", 1, 1).await).await;
    app.set_time("2036-03-02T15:00:00Z");
    run_reminders(&app).await;

    tick(&app, "2026-03-02T13:00:00-03:00").await;
    tick(&app, "2026-03-02T18:00:00-03:00").await;

    assert_eq!(reminded_at(&ana).await, ["03-02T21:00"]);
}

#[tokio::test]
async fn after_an_upgrade_it_reaches_only_those_who_trained_lately() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 4, 3).await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    for (member, trained_at) in [
        (&beto, "2026-03-02T15:00:00Z"),
        (&ana, "2026-03-15T15:00:00Z"),
    ] {
        app.set_time(trained_at);
        let enrollment = member.enrol_on(&program, &EVERY_DAY).await;
        member.complete(enrollment, program.sessions[0]).await;
    }
    app.set_time("2026-03-20T15:00:00Z");
    let tx = app.ctx.begin().await.unwrap();
    reminders::Entity::delete_many().exec(&tx).await.unwrap();
    reminders::add_for_enrolled(&tx).await.unwrap();
    tx.commit().await.unwrap();

    tick(&app, "2026-03-20T12:00:00-03:00").await;
    tick(&app, "2026-03-20T18:00:00-03:00").await;

    assert_eq!(reminded_at(&ana).await, ["03-20T21:00"]);
    assert_eq!(reminded_at(&beto).await, [""; 0]);
}

#[tokio::test]
async fn a_crowd_is_reminded_in_slices_that_read_only_through_indexes() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 1, 1).await;
    for number in 0..101 {
        let member = app.member(&format!("Socio{number}")).await;
        member.enrol_on(&program, &EVERY_DAY).await;
    }
    assert_eq!(reminder_queries(&app).await.len(), 1);

    app.set_time("2026-03-02T18:00:00-03:00");
    let queries = reminder_queries(&app).await;
    assert!(queries.len() < 20, "{queries:#?}");
    assert_eq!(stored(&app).await, 100);
    app.run_jobs().await;
    assert_eq!(stored(&app).await, 101);

    if is_sqlite(&app.ctx.db) {
        for sql in queries {
            let explain = format!("EXPLAIN QUERY PLAN {sql}");
            let explain = Statement::from_string(DbBackend::Sqlite, explain);
            for step in app.ctx.db.query_all_raw(explain).await.unwrap() {
                let step: String = step.try_get("", "detail").unwrap();
                let is_scan = step.starts_with("SCAN")
                    && !step.contains("VALUES")
                    && !step.contains("CONSTANT");
                assert!(!is_scan, "{step} in {sql}");
            }
        }
    }
}

async fn reminder_queries(app: &TestApp) -> Vec<String> {
    let mut queries = app.queries_of(run_reminders(app)).await;
    queries.retain(|sql| sql.contains('"'));
    queries
}
