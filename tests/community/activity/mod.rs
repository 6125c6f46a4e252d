//! What friends see of each other's training.

mod applause;
mod paging;

use chrono::TimeDelta;

use super::each;
use crate::support::{Client, TestApp, Value, json};

const PATH: &str = "/api/friends-activity";

async fn feats(viewer: &Client) -> Value {
    viewer.get(PATH).await.ok()["feats"].clone()
}

/// Gives the workout, with the `path` that deletes it.
async fn train_freely(member: &Client, body: Value) -> Value {
    let path = format!("/api/free-workouts/{}", uuid::Uuid::new_v4());
    let mut workout = member.put(&path, body).await.ok();
    workout["path"] = path.into();
    workout
}

async fn friends(app: &TestApp) -> (Client, Client) {
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    ana.befriend(&beto).await;
    (ana, beto)
}

#[tokio::test]
async fn a_friend_sees_sessions_and_records_and_nothing_that_the_profile_hides() {
    let app = TestApp::new().await;
    let ((ana, beto), coach) = (friends(&app).await, app.coach("Carla").await);
    let (open, private) = (
        app.program("Fuerza", 1, 2).await,
        app.program("Hombro secreto", 1, 2).await,
    );
    let later = || app.advance(TimeDelta::minutes(1));

    let enrollment = ana.enrol(&open).await;
    let report = json!({
        "rpe": 9.5, "notes": "nota secreta", "sets": [{ "exercise": "Dominadas", "reps": 7 }],
    });
    let completion = enrollment.completion_path(open.sessions[0]);
    ana.put(&completion, report).await.ok();
    later();
    let free = json!({ "title": "Rutina secreta", "notes": "otra secreta", "rpe": 9.5 });
    train_freely(&ana, free).await;
    later();
    for date in ["2026-03-01", "2025-03-01"] {
        let record = json!({ "type": "Sentadilla", "value": 80, "date": date });
        ana.post("/api/records", record).await.ok();
    }
    let hevy = "title,start_time,exercise_title,weight_kg,reps,duration_seconds\nBarras,2026-03-01 09:00:00,Fondos,,9,";
    let import = ana.send_bytes("POST", "/api/imports", "text/csv", hevy.into());
    import.await.ok();
    later();
    let enrollment = ana.enrol(&private).await;
    ana.complete(enrollment, private.sessions[0]).await;
    let activation = format!("/api/admin/programs/{}/activation", private.id);
    coach
        .put(&activation, json!({ "active": false }))
        .await
        .ok();

    let seen = feats(&beto).await;
    assert_eq!(
        each(&seen, "title"),
        json!([
            "Sesión de entrenamiento",
            "Nuevo PR",
            "Entrenamiento libre",
            "Sesión 1.1"
        ])
    );
    assert_eq!(
        each(&seen, "program_name"),
        json!(["Programa del club", null, null, "Fuerza"])
    );
    assert_eq!(seen[1]["records"][0]["value"], 80.0);
    assert_eq!(each(&seen[3]["records"], "type"), json!(["Dominadas"]));
    for text in [seen.to_string(), beto.get("/friends/activity").await.page()] {
        assert!(
            !text.contains("secret") && !text.contains("\"rpe\""),
            "{text}"
        );
    }
    assert_eq!(feats(&ana).await, json!([]));
    assert_eq!(feats(&coach).await, json!([]));

    app.advance(TimeDelta::days(30));
    let beto = app.sign_in(beto.id).await;
    assert_eq!(
        each(&feats(&beto).await, "title"),
        json!(["Sesión de entrenamiento"])
    );
}

#[tokio::test]
async fn a_step_shows_once_with_the_workout_that_passed_it_and_follows_a_correction() {
    let app = TestApp::new().await;
    let ((ana, beto), coach) = (friends(&app).await, app.coach("Carla").await);
    let step = |name| json!({ "name": name, "sets": 2, "target": 8 });
    let ladder =
        json!({ "name": "Tirón", "steps": [step("Remo"), step("Dominadas"), step("Muscle-up")] });
    let ladder = coach.post("/api/admin/ladders", ladder).await.ok();
    let sets = |exercise: &str, reps: u32| json!({ "sets": vec![json!({ "exercise": exercise, "reps": reps }); 2] });
    let steps = async || {
        let feats = feats(&beto).await;
        let all = feats.as_array().unwrap().iter();
        all.map(|feat| each(&feat["steps"], "step_name"))
            .collect::<Value>()
    };

    for reps in [6, 8, 10] {
        train_freely(&ana, sets("Remo", reps)).await;
        app.advance(TimeDelta::days(1));
    }
    assert_eq!(steps().await, json!([[], ["Remo"], []]));

    let mistyped = train_freely(&ana, sets("Dominadas", 50)).await;
    assert_eq!(steps().await[0], json!(["Dominadas"]));
    let correction = format!("/api/workouts/{}/sets", mistyped["id"]);
    ana.put(&correction, sets("Dominadas", 5)).await.ok();
    assert_eq!(steps().await, json!([[], [], ["Remo"], []]));

    app.advance(TimeDelta::days(1));
    let confirming = format!("/api/admin/athletes/{}/confirmed-steps", ana.id);
    let seen = json!({ "ladder_id": ladder["id"], "name": "Dominadas" });
    coach.post(&confirming, seen).await.ok();
    train_freely(&ana, sets("Dominadas", 8)).await;
    let newest = feats(&beto).await[0].clone();
    assert_eq!(newest["title"], "Escalón confirmado");
    assert_eq!(
        steps().await,
        json!([["Dominadas"], [], [], [], ["Remo"], []])
    );
    let id = newest["key"].as_str().unwrap().replace("step-", "");
    let withdrawal = format!("/api/admin/confirmed-steps/{id}");
    let applause = format!("{PATH}/step-{id}/applause");
    beto.put(&applause, json!({})).await.ok();
    let newest_kind =
        async || ana.get("/api/notifications").await.ok()["notifications"][0]["kind"].take();
    assert_eq!(newest_kind().await, "applause");
    coach.delete(&withdrawal).await.ok();
    assert_ne!(newest_kind().await, "applause");
    assert_eq!(feats(&beto).await[0]["title"], "Entrenamiento libre");
}
