use valka::{context::ContextExt, dtos::workouts::Training, models::members};

use super::{Athlete, pull_ups};
use crate::support::{Client, TestApp, Value, json};

pub async fn training(app: &TestApp, client: &Client) -> Value {
    let member = members::find(&app.ctx.db, client.id).await.unwrap();
    let versions = app.ctx.cache_versions().await.unwrap();
    let data = member.workout_mode_data(&app.ctx, versions).await;
    json!(Training::from(data.unwrap()))
}

#[tokio::test]
async fn workout_mode_gets_every_session_the_last_sets_and_the_bests() {
    let athlete = Athlete::new().await;
    athlete.log(0, pull_ups(&[9, 9])).await;
    athlete.log(1, pull_ups(&[7, 6])).await;
    athlete
        .log(2, json!([{ "exercise": "Remo", "reps": 12 }]))
        .await;

    let data = training(&athlete.app, &athlete.ana).await;
    let sessions = data["sessions"].as_array().unwrap();
    let open = sessions
        .iter()
        .filter(|session| session["completed"] == false);
    assert_eq!((sessions.len(), open.count()), (12, 9));
    assert_eq!(data["history"], json!([pull_ups(&[7, 6])]));
    let best = json!({ "exercise": "Dominadas", "unit": "reps", "value": 9.0 });
    assert!(data["bests"].as_array().unwrap().contains(&best));
}

#[tokio::test]
async fn nobody_gets_another_members_sets_or_bests() {
    let athlete = Athlete::new().await;
    athlete.log(0, pull_ups(&[9])).await;
    let beto = athlete.app.member("Beto").await;
    beto.enrol(&athlete.app.program("Otro", 1, 1).await).await;

    let data = training(&athlete.app, &beto).await;
    assert_eq!((&data["history"], &data["bests"]), (&json!([]), &json!([])));
}

#[tokio::test]
async fn its_query_count_does_not_grow_with_history() {
    let athlete = Athlete::new().await;
    let count = || {
        athlete
            .app
            .count_queries(async { athlete.ana.get("/workout").await.page() })
    };
    athlete.log(0, pull_ups(&[5])).await;
    let early = count().await;
    for session in 1..8 {
        athlete.log(session, pull_ups(&[5, 6])).await;
    }
    assert_eq!(count().await, early);
}

#[tokio::test]
async fn the_offline_notice_says_nothing_of_who_asked_for_it() {
    let app = TestApp::new().await;
    let for_ana = app.member("Ana").await.get("/offline").await.page();
    assert_eq!(for_ana, app.visitor().get("/offline").await.page());
}
