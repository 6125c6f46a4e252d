use futures_util::future::join_all;
use uuid::Uuid;

use super::{Athlete, pull_ups, workouts_of};
use crate::support::json;

fn new_path() -> String {
    format!("/api/free-workouts/{}", Uuid::new_v4())
}

#[tokio::test]
async fn a_free_workout_is_stored_once_with_its_records_and_earns_no_points() {
    let Athlete { app, ana, .. } = Athlete::new().await;
    let path = new_path();
    let body = json!({
        "title": "Parque", "performed_at": "2026-03-02T14:00:00Z", "rpe": "8,5",
        "notes": "Con viento", "duration_seconds": 900, "sets": pull_ups(&[7, 6]),
    });

    let answers = join_all((0..10).map(|_| ana.put(&path, body.clone()))).await;
    app.run_jobs().await;

    let workout = answers[0].ok();
    assert!(answers.iter().all(|answer| answer.ok() == workout));
    assert_eq!(workouts_of(&ana).await, std::slice::from_ref(&workout));
    for field in ["title", "performed_at", "notes", "duration_seconds", "sets"] {
        assert_eq!(workout[field], body[field]);
    }
    assert_eq!(workout["records"][0]["value"], 7.0);
    let entry = &ana.get("/api/history/logbook").await.ok()["items"][0];
    assert_eq!(json!([entry["path"], entry["rpe"]]), json!([path, 8.5]));
    let dashboard = ana.dashboard().await;
    assert_eq!(dashboard["today"]["has_trained"], true);
    assert_eq!(
        dashboard["statistics"],
        json!({ "streak": 1, "sessions": 0, "points": 0, "finished_programs": 0, "training_seconds": 900 })
    );
}

#[tokio::test]
async fn a_wrong_clock_never_refuses_one() {
    let athlete = Athlete::new().await;
    for time in ["2031-01-01T00:00:00Z", "1970-01-01T00:10:00Z"] {
        let body = json!({ "performed_at": time });
        let workout = athlete.ana.put(&new_path(), body).await.ok();
        assert_eq!(workout["performed_at"], "2026-03-02T15:00:00Z");
        assert_eq!(workout["title"], "Entrenamiento libre");
    }
}

#[tokio::test]
async fn bad_input_is_named_and_nothing_is_stored() {
    let athlete = Athlete::new().await;
    for (body, cause) in [
        (json!({ "rpe": 11 }), "El RPE"),
        (json!({ "title": "a".repeat(201) }), "el máximo es 200"),
        (json!({ "sets": pull_ups(&[5, 10_000]) }), "Serie 2"),
        (json!({ "performed_at": "ayer" }), "performed_at"),
    ] {
        let message = athlete.ana.put(&new_path(), body).await.refused(422);
        assert!(message.contains(cause), "{message}");
    }
    assert!(workouts_of(&athlete.ana).await.is_empty());
}

#[tokio::test]
async fn a_late_repeat_undoes_neither_a_correction_nor_a_deletion() {
    let athlete = Athlete::new().await;
    let (ana, path) = (&athlete.ana, new_path());
    let body = json!({ "rpe": 7, "notes": "Mal", "sets": pull_ups(&[7]) });
    ana.put(&path, body.clone()).await.ok();

    let change = json!({ "rpe": 9, "notes": null, "performed_at": "2026-03-01T15:00:00Z" });
    let corrected = ana.patch(&path, change).await.ok();
    assert_eq!(
        json!([
            corrected["rpe"],
            corrected["notes"],
            corrected["performed_at"]
        ]),
        json!([9.0, null, "2026-03-01T15:00:00Z"])
    );
    assert_eq!(ana.put(&path, body.clone()).await.ok(), corrected);

    ana.delete(&path).await.ok();
    ana.delete(&path).await.ok();
    assert_eq!(ana.put(&path, body).await.json()["error"], "undone");
    assert!(workouts_of(ana).await.is_empty());
    assert_eq!(ana.get("/api/records").await.ok(), json!([]));
}

#[tokio::test]
async fn two_members_may_use_one_id() {
    let athlete = Athlete::new().await;
    let (beto, path) = (athlete.app.member("Beto").await, new_path());
    athlete
        .ana
        .put(&path, json!({ "notes": "De Ana" }))
        .await
        .ok();
    assert_eq!(
        beto.put(&path, json!({ "notes": "De Beto" })).await.ok()["notes"],
        "De Beto"
    );
}

#[tokio::test]
async fn sets_that_reached_a_completion_are_not_stored_again_as_a_free_workout() {
    let athlete = Athlete::new().await;
    let id = Uuid::new_v4();
    let body = json!({ "client_id": id, "rpe": 7, "sets": pull_ups(&[7]) });
    athlete.report(0, body.clone()).await.ok();
    athlete
        .ana
        .put(&format!("/api/free-workouts/{id}"), body)
        .await
        .ok();
    assert_eq!(workouts_of(&athlete.ana).await.len(), 1);
}
