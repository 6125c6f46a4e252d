use std::time::Duration;

use sea_orm::EntityTrait;
use valka::{context::ContextExt, models::events};

use crate::support::{Client, Reply, TestApp, Value, json};

/// Long enough that only a wait that never ends runs it out.
const FOREVER: Duration = Duration::from_secs(60);

async fn play(client: &Client) -> Reply {
    client
        .post("/api/events", json!({ "event": "play_video" }))
        .await
}

async fn totals(admin: &Client) -> Value {
    let report = admin.get("/api/admin/events").await.ok();
    let series = report["series"].as_array().unwrap().iter();
    series
        .map(|one| (one["event"].as_str().unwrap(), one["total"].clone()))
        .collect()
}

#[tokio::test]
async fn each_of_the_four_events_is_counted() {
    let app = TestApp::with(&[("VALKA_STARTER_CONTENT", "true")]).await;
    let (ana, admin) = (app.member("Ana").await, app.admin("Carla").await);
    let program = app.program("Base", 1, 2).await;
    let lesson = valka::models::lessons::Entity::find()
        .one(&app.ctx.db)
        .await
        .unwrap()
        .unwrap();

    app.visitor().get(&program.path).await.page();
    ana.get(&program.path).await.page();
    ana.get(&lesson.path()).await.page();
    ana.enrol(&program).await;
    play(&app.visitor()).await.ok();

    let expected =
        json!({ "view_program": 2, "view_lesson": 1, "enroll_program": 1, "play_video": 1 });
    assert_eq!(totals(&admin).await, expected);
}

#[tokio::test]
async fn failures_redirects_crawlers_and_claims_are_not_counted() {
    let app = TestApp::new().await;
    let (visitor, admin) = (app.visitor(), app.admin("Carla").await);
    let program = app.program("Base", 1, 2).await;

    visitor.get("/programs/999-nada").await;
    visitor
        .get(&format!("/programs/{}-viejo", program.id))
        .await
        .redirect();
    visitor
        .with_header("user-agent", "Googlebot/2.1")
        .get(&program.path)
        .await
        .page();
    visitor
        .post("/api/enrollments", json!({}))
        .await
        .refused(401);
    visitor
        .post("/api/events", json!({ "event": "enroll_program" }))
        .await
        .refused(422);

    let expected =
        json!({ "view_program": 0, "view_lesson": 0, "enroll_program": 0, "play_video": 0 });
    assert_eq!(totals(&admin).await, expected);
}

#[tokio::test]
async fn counts_add_up_by_the_clubs_day() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    // Noon and 22:30 on 2 March in Montevideo, then half past midnight.
    for time in [
        "2026-03-02T15:00:00Z",
        "2026-03-03T01:30:00Z",
        "2026-03-03T03:30:00Z",
    ] {
        app.set_time(time);
        play(&app.visitor()).await.ok();
        totals(&admin).await;
    }

    let report = admin.get("/api/admin/events").await.ok();
    assert_eq!(
        [&report["days"][0], &report["days"][29]],
        ["2026-02-02", "2026-03-03"]
    );
    assert_eq!(
        report["series"][3]["counts"].as_array().unwrap()[27..],
        [0, 2, 1]
    );
}

#[tokio::test]
async fn a_page_is_served_and_counted_while_the_database_is_being_written() {
    let app = TestApp::new().await;
    let (visitor, admin) = (app.visitor(), app.admin("Carla").await);
    let program = app.program("Base", 1, 2).await;

    let writing = app.ctx.begin().await.unwrap();
    tokio::time::timeout(FOREVER, visitor.get(&program.path))
        .await
        .unwrap()
        .page();
    drop(writing);

    assert_eq!(totals(&admin).await["view_program"], 1);
}

#[tokio::test]
async fn counts_are_saved_without_anyone_asking() {
    let app = TestApp::new().await;
    play(&app.visitor()).await.ok();
    tokio::spawn(events::keep_saving(
        app.ctx.clone(),
        Duration::from_millis(10),
    ));

    let saved = async {
        loop {
            if let Some(row) = events::Entity::find().one(&app.ctx.db).await.unwrap() {
                return row.count;
            }
        }
    };
    assert_eq!(tokio::time::timeout(FOREVER, saved).await.unwrap(), 1);
}

#[tokio::test]
async fn one_address_cannot_flood_the_count() {
    let app = TestApp::new().await;
    for _ in 0..30 {
        play(&app.visitor()).await.ok();
    }
    play(&app.visitor()).await.refused(429);
    play(&app.visitor().at("192.0.2.7")).await.ok();
}
