use super::completions::enrolled;
use crate::support::json;

#[tokio::test]
async fn a_correction_changes_only_what_it_names_and_outlasts_a_late_repeat() {
    let (_app, program, ana, enrollment) = enrolled().await;
    let path = enrollment.completion_path(program.sessions[0]);
    let report = json!({ "rpe": 7, "notes": "Bien", "completed_at": "2026-03-02T15:00:00Z" });
    ana.put(&path, report.clone()).await.ok();
    let patch = async |change| {
        let now = ana.patch(&path, change).await.ok();
        json!([now["rpe"], now["notes"], now["workout"]["duration_seconds"]])
    };

    assert_eq!(
        patch(json!({ "rpe": "9,5" })).await,
        json!([9.5, "Bien", null])
    );
    assert_eq!(
        patch(json!({ "duration_seconds": 1800 })).await,
        json!([9.5, "Bien", 1800])
    );
    assert_eq!(
        patch(json!({ "notes": null })).await,
        json!([9.5, null, 1800])
    );
    ana.put(&path, report).await.ok();
    assert_eq!(patch(json!({})).await, json!([9.5, null, 1800]));
    assert_eq!(
        ana.dashboard().await["statistics"]["training_seconds"],
        1800
    );
    assert_eq!(
        patch(json!({ "duration_seconds": null })).await,
        json!([9.5, null, null])
    );
}

#[tokio::test]
async fn moving_a_session_to_yesterday_moves_its_points_its_records_and_the_streak() {
    let (app, program, ana, enrollment) = enrolled().await;
    ana.complete(enrollment, program.sessions[0]).await;
    app.set_time("2026-03-04T15:00:00Z");
    let sets = json!([{ "exercise": "Dominadas", "reps": 8 }]);
    ana.log_workout(enrollment, program.sessions[1], sets).await;
    app.run_jobs().await;
    assert_eq!(ana.dashboard().await["statistics"]["streak"], 1);

    // Late on the 3rd in Montevideo.
    let time = "2026-03-04T01:00:00Z";
    let path = enrollment.completion_path(program.sessions[1]);
    ana.patch(&path, json!({ "completed_at": time })).await.ok();

    let dashboard = ana.dashboard().await;
    assert_eq!(dashboard["statistics"]["streak"], 2);
    assert_eq!(dashboard["today"]["has_trained"], false);
    assert_eq!(
        ana.get("/api/history/ledger").await.ok()["items"][0]["earned_at"],
        time
    );
    assert_eq!(
        ana.get("/api/workouts").await.ok()["workouts"][0]["performed_at"],
        time
    );
    assert_eq!(ana.get("/api/records").await.ok()[0]["date"], "2026-03-03");
}

#[tokio::test]
async fn a_wrong_correction_is_named_and_changes_nothing() {
    let (_app, program, ana, enrollment) = enrolled().await;
    let path = enrollment.completion_path(program.sessions[0]);
    ana.patch(&path, json!({ "rpe": 8 })).await.refused(404);
    ana.complete(enrollment, program.sessions[0]).await;
    let before = ana.get(&path).await.ok();

    for (mut change, cause) in [
        (json!({ "rpe": 11 }), "El RPE"),
        (json!({ "completed_at": "2026-03-03T15:00:00Z" }), "futura"),
        (
            json!({ "completed_at": "2026-03-01T15:00:00Z" }),
            "anterior a tu inscripción",
        ),
        (json!({ "duration_seconds": 90_000 }), "24 horas"),
    ] {
        change["notes"] = json!("No debería quedar");
        let message = ana.patch(&path, change).await.refused(422);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(ana.get(&path).await.ok(), before);
}
