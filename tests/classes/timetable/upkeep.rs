//! What time, the club's zone and changes in the staff do to the timetable.

use valka::{models::classes::UpkeepTimetable, workers::schedule};

use super::{CLASSES, WEEKLY, book, listed, path, single, told, tuesdays};
use crate::support::{Client, TestApp, Value, json};

/// The instant of the class on each of those days.
async fn starts(staff: &Client, days: &[&str]) -> Vec<Value> {
    let classes = listed(staff).await;
    let on = |day: &&str| classes.iter().find(|class| class["date"] == *day).unwrap();
    days.iter()
        .map(|day| on(day)["starts_at"].clone())
        .collect()
}

#[tokio::test]
async fn a_weekly_class_keeps_its_local_hour_when_the_clocks_change() {
    let app = TestApp::new().await;
    let carla = app.admin("Carla").await;
    let madrid = json!({ "time_zone": "Europe/Madrid" });
    carla.patch("/api/admin/club", madrid).await.ok();
    carla.post(WEEKLY, tuesdays(json!({}))).await.ok();
    // In Madrid 02:30 does not exist on 29 March, and comes twice on 25 October.
    let small_hours = tuesdays(json!({ "weekdays": ["Sun"], "time": "02:30" }));
    carla.post(WEEKLY, small_hours).await.ok();

    let spring = ["2026-03-24", "2026-03-31", "2026-03-29", "2026-04-05"];
    assert_eq!(
        starts(&carla, &spring).await,
        [
            "2026-03-24T18:00:00Z",
            "2026-03-31T17:00:00Z",
            "2026-03-29T01:30:00Z",
            "2026-04-05T00:30:00Z"
        ]
    );

    // After months of standing still, two workers get the same job.
    app.set_time("2026-10-19T10:00:00Z");
    schedule::enqueue_due(&app.ctx).await.unwrap();
    app.run_jobs().await;
    app.set_time("2026-10-26T10:00:00Z");
    let upkeep = || UpkeepTimetable.run(&app.ctx);
    tokio::try_join!(upkeep(), upkeep()).unwrap();

    let carla = app.sign_in(carla.id).await;
    assert_eq!(
        starts(&carla, &["2026-10-20", "2026-10-27", "2026-10-25"]).await,
        [
            "2026-10-20T17:00:00Z",
            "2026-10-27T18:00:00Z",
            "2026-10-25T00:30:00Z"
        ]
    );
    // Last week, this one and eight more.
    assert_eq!(listed(&carla).await.len(), 2 * 10);
}

#[tokio::test]
async fn the_coming_dates_follow_the_clubs_zone_and_the_past_ones_stay() {
    let app = TestApp::new().await;
    let (carla, ana) = (app.admin("Carla").await, app.member("Ana").await);
    carla.post(WEEKLY, tuesdays(json!({}))).await.ok();
    let dates = listed(&carla).await;
    let later = single(json!({ "starts_at": "2026-03-17T20:30" }));
    carla.put(&path(&dates[2]), later).await.ok();
    book(&ana, &dates[1]).await;
    app.set_time("2026-03-04T12:00:00Z");

    let lima = json!({ "time_zone": "America/Lima" });
    carla.patch("/api/admin/club", lima).await.ok();
    app.run_jobs().await;

    assert_eq!(
        starts(&carla, &["2026-03-03", "2026-03-10", "2026-03-17"]).await,
        [
            "2026-03-03T22:00:00Z",
            "2026-03-11T00:00:00Z",
            "2026-03-18T01:30:00Z"
        ]
    );
    assert_eq!(listed(&carla).await[1]["booked"], 1);
    assert!(told(&app, &ana).await.is_empty());
}

#[tokio::test]
async fn a_coach_who_leaves_the_staff_keeps_only_the_classes_already_given() {
    let app = TestApp::new().await;
    let carla = app.admin("Carla").await;
    let (dani, eva) = (app.coach("Dani").await, app.coach("Eva").await);
    for (coach, day) in [(&dani, "Tue"), (&eva, "Wed")] {
        let form = tuesdays(json!({ "coach_id": coach.id, "weekdays": [day] }));
        carla.post(WEEKLY, form).await.ok();
    }
    app.set_time("2026-03-05T12:00:00Z");
    let coaches = async |list: &str| {
        let timetable = carla.get(CLASSES).await.ok();
        crate::community::each(&timetable[list], "coach_name")
    };

    let role = format!("/api/admin/members/{}/role", dani.id);
    carla.put(&role, json!({ "role": "user" })).await.ok();
    app.run_jobs().await;
    assert_eq!(coaches("weekly").await, json!([null, "Eva"]));
    let first = coaches("classes").await.as_array().unwrap()[..4].to_vec();
    assert_eq!(json!(first), json!(["Dani", "Eva", null, "Eva"]));

    let password = json!({ "current_password": crate::support::PASSWORD });
    eva.send("DELETE", "/api/me", password).await.ok();
    assert_eq!(coaches("weekly").await, json!([null, null]));
    assert_eq!(listed(&carla).await.len(), 18);
}
