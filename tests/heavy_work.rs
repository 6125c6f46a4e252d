//! Heavy work takes turns, and a large export arrives whole.

use std::pin::pin;

use futures_util::FutureExt;
use valka::{error::Error, heavy::Turns};

use crate::support::{TestApp, json};

#[tokio::test]
async fn work_waits_its_turn_and_is_refused_at_once_past_the_waiting_limit() {
    static TURNS: Turns = Turns::new(1, 1);
    let first = TURNS.wait().await.unwrap();
    let mut second = pin!(TURNS.wait());
    assert!(second.as_mut().now_or_never().is_none());
    assert!(matches!(
        TURNS.wait().now_or_never(),
        Some(Err(Error::Busy))
    ));

    // A client that leaves does not free the turn of work that goes on.
    let (end, ended) = std::sync::mpsc::channel::<()>();
    assert!(first.run(move || ended.recv()).now_or_never().is_none());
    assert!(second.as_mut().now_or_never().is_none());
    drop(end);
    assert!(second.await.is_ok());
}

#[tokio::test]
async fn an_export_too_large_for_memory_has_every_row() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let notes = "ñ".repeat(1900);
    for _ in 0..80 {
        let path = format!("/api/free-workouts/{}", uuid::Uuid::new_v4());
        let sets = [json!({ "exercise": "Dominadas", "reps": 5 })];
        let workout = json!({
            "title": "Parque", "performed_at": "2026-03-01T12:00:00Z", "notes": notes, "sets": sets,
        });
        ana.put(&path, workout).await.ok();
    }

    let export = ana.get("/api/me/export").await.ok();
    let workouts = export["workouts"].as_array().unwrap();
    assert_eq!(workouts.len(), 80);
    assert!(workouts.iter().all(|workout| workout["notes"] == notes));
}
