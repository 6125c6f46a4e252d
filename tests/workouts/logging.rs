use futures_util::future::join_all;

use super::{Athlete, pull_ups, workouts_of};
use crate::support::json;

#[tokio::test]
async fn a_completion_keeps_its_sets_in_order_and_its_duration() {
    let athlete = Athlete::new().await;
    let sets = json!([
        { "exercise": " Fondos ", "reps": 8, "load_kg": "7,5" },
        { "exercise": "Colgado", "seconds": 30, "load_kg": -10 },
    ]);
    athlete
        .report(
            0,
            json!({ "rpe": 7, "sets": sets, "duration_seconds": 1500 }),
        )
        .await
        .ok();
    athlete
        .report(1, json!({ "rpe": 7, "duration_seconds": 600 }))
        .await
        .ok();
    athlete
        .report(2, json!({ "rpe": 7, "sets": null }))
        .await
        .ok();

    let workouts = workouts_of(&athlete.ana).await;
    assert_eq!(workouts.len(), 2);
    assert_eq!(workouts[1]["title"], "Sesión 1.1");
    assert_eq!(
        workouts[1]["sets"],
        json!([
            { "exercise": "Fondos", "reps": 8, "seconds": null, "load_kg": 7.5 },
            { "exercise": "Colgado", "reps": null, "seconds": 30, "load_kg": -10.0 },
        ])
    );
    assert_eq!(
        athlete.ana.dashboard().await["statistics"]["training_seconds"],
        2100
    );
}

#[tokio::test]
async fn twenty_repeats_at_once_store_one_workout_and_fifty_points() {
    let athlete = Athlete::new().await;
    let body = json!({ "rpe": 7, "sets": pull_ups(&[5, 4]) });
    for reply in join_all((0..20).map(|_| athlete.report(0, body.clone()))).await {
        reply.ok();
    }
    athlete.app.run_jobs().await;

    let workouts = workouts_of(&athlete.ana).await;
    assert_eq!(workouts.len(), 1);
    assert_eq!(workouts[0]["sets"], pull_ups(&[5, 4]));
    assert_eq!(athlete.ana.dashboard().await["member"]["points"], 50);
}

#[tokio::test]
async fn a_late_repeat_does_not_undo_a_correction() {
    let athlete = Athlete::new().await;
    let id = athlete.log(0, pull_ups(&[50])).await;
    athlete.correct(id, pull_ups(&[5])).await.ok();
    athlete.log(0, pull_ups(&[50])).await;
    assert_eq!(workouts_of(&athlete.ana).await[0]["sets"], pull_ups(&[5]));
}

#[tokio::test]
async fn a_workout_joins_a_session_that_was_ticked_off_with_its_rpe_and_its_notes() {
    let athlete = Athlete::new().await;
    athlete
        .report(0, json!({ "rpe": 7, "notes": "Empecé bien" }))
        .await
        .ok();
    let workout = json!({
        "client_id": uuid::Uuid::new_v4(), "rpe": "9,5", "notes": "Me duele el codo",
        "sets": pull_ups(&[6]),
    });

    let joined = athlete.report(0, workout.clone()).await.ok();

    assert_eq!(joined["rpe"], 9.5);
    assert_eq!(joined["notes"], "Empecé bien\n\nMe duele el codo");
    assert_eq!(joined["already_completed"], true);
    assert_eq!(athlete.report(0, workout).await.ok(), joined);
    assert_eq!(workouts_of(&athlete.ana).await[0]["sets"], pull_ups(&[6]));
    athlete.app.run_jobs().await;
    assert_eq!(athlete.ana.dashboard().await["member"]["points"], 50);
}

#[tokio::test]
async fn a_tick_that_arrives_after_the_workout_adds_only_its_notes() {
    let athlete = Athlete::new().await;
    athlete
        .report(0, json!({ "rpe": 9, "sets": pull_ups(&[6]) }))
        .await
        .ok();
    let tick = json!({ "client_id": uuid::Uuid::new_v4(), "rpe": 7, "notes": "Con frío" });

    let joined = athlete.report(0, tick).await.ok();

    assert_eq!(
        json!([joined["rpe"], joined["notes"]]),
        json!([9.0, "Con frío"])
    );
}

#[tokio::test]
async fn a_workout_with_no_sets_takes_those_that_come_later() {
    let athlete = Athlete::new().await;
    athlete
        .report(0, json!({ "rpe": 7, "duration_seconds": 600 }))
        .await
        .ok();
    let later = athlete
        .report(0, json!({ "rpe": 7, "sets": pull_ups(&[6]) }))
        .await
        .ok();
    assert_eq!(later.get("conflicting_workout_id"), None);

    athlete.report(1, json!({ "rpe": 7 })).await.ok();
    let path = format!(
        "{}/workout",
        athlete.enrollment.completion_path(athlete.sessions[1])
    );
    let begun = athlete.ana.put(&path, json!({})).await.ok();
    assert_eq!(athlete.ana.put(&path, json!({})).await.ok(), begun);
    athlete
        .correct(begun["id"].as_i64().unwrap(), pull_ups(&[4]))
        .await
        .ok();

    let workouts = workouts_of(&athlete.ana).await;
    assert_eq!(workouts[0]["sets"], pull_ups(&[4]));
    assert_eq!(workouts[1]["sets"], pull_ups(&[6]));
    assert_eq!(workouts[1]["duration_seconds"], 600);
}

#[tokio::test]
async fn a_set_of_zero_is_not_stored_as_done() {
    let athlete = Athlete::new().await;
    athlete.log(0, pull_ups(&[5, 0, 3])).await;
    assert_eq!(
        workouts_of(&athlete.ana).await[0]["sets"],
        pull_ups(&[5, 3])
    );
}

#[tokio::test]
async fn a_correction_of_sets_that_have_since_changed_is_refused() {
    let athlete = Athlete::new().await;
    let id = athlete.log(0, pull_ups(&[5, 5])).await;
    let revision = workouts_of(&athlete.ana).await[0]["revision"].clone();
    let save = async |reps: &[u32]| {
        let body = json!({ "sets": pull_ups(reps), "revision": revision });
        athlete
            .ana
            .put(&format!("/api/workouts/{id}/sets"), body)
            .await
    };

    save(&[6, 5]).await.ok();
    save(&[6, 5]).await.ok();
    save(&[5, 4]).await.refused(409);

    assert_eq!(
        workouts_of(&athlete.ana).await[0]["sets"],
        pull_ups(&[6, 5])
    );
}

#[tokio::test]
async fn a_second_device_is_told_that_the_session_has_other_sets() {
    let athlete = Athlete::new().await;
    let phone =
        json!({ "rpe": 7, "sets": [{ "exercise": " Fondos", "reps": 5, "load_kg": "7,333" }] });
    let mut first = athlete.report(0, phone.clone()).await.ok();
    assert_eq!(first.get("conflicting_workout_id"), None);
    let stored = workouts_of(&athlete.ana).await;

    assert_eq!(athlete.report(0, phone).await.ok(), first);
    assert_eq!(athlete.report(0, json!({ "rpe": 9 })).await.ok(), first);

    let tablet = json!({ "rpe": 9, "sets": pull_ups(&[6, 6]) });
    first["conflicting_workout_id"] = stored[0]["id"].clone();
    assert_eq!(athlete.report(0, tablet).await.ok(), first);
    assert_eq!(workouts_of(&athlete.ana).await, stored);
}

#[tokio::test]
async fn a_wrong_set_is_named_and_nothing_is_stored() {
    let athlete = Athlete::new().await;
    for (mut body, cause) in [
        (json!({ "sets": pull_ups(&[5, 10_000]) }), "Serie 2"),
        (json!({ "sets": pull_ups(&[5; 501]) }), "el máximo es 500"),
        (json!({ "sets": [{ "exercise": " " }] }), "Falta el nombre"),
        (
            json!({ "sets": [{ "exercise": "a", "reps": -1 }] }),
            "sets[0].reps",
        ),
        (
            json!({ "sets": [{ "exercise": "a", "load_kg": "diez" }] }),
            "sets[0].load_kg",
        ),
        (
            json!({ "sets": [{ "exercise": "a", "load_kg": 1e300 }] }),
            "La carga",
        ),
        (json!({ "duration_seconds": 90_000 }), "24 horas"),
    ] {
        body["rpe"] = json!(7);
        let message = athlete.report(0, body).await.refused(422);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(athlete.ana.dashboard().await["statistics"]["sessions"], 0);
}

#[tokio::test]
async fn a_refused_correction_leaves_the_sets_as_they_were() {
    let athlete = Athlete::new().await;
    let id = athlete.log(0, pull_ups(&[5])).await;
    athlete.correct(id, pull_ups(&[10_000])).await.refused(422);
    assert_eq!(workouts_of(&athlete.ana).await[0]["sets"], pull_ups(&[5]));
}

#[tokio::test]
async fn the_log_comes_in_pages_even_when_workouts_share_an_instant() {
    let athlete = Athlete::new().await;
    for session in 0..12 {
        athlete
            .report(session, json!({ "rpe": 7, "sets": pull_ups(&[5]) }))
            .await
            .ok();
    }
    let first = athlete.ana.get("/api/workouts").await.ok();
    let next_path = format!("/api/workouts?from={}", first["next"]);
    let second = athlete.ana.get(&next_path).await.ok();

    assert_eq!(first["workouts"][9]["title"], "Sesión 1.3");
    assert_eq!(second["workouts"][0]["title"], "Sesión 1.2");
    assert_eq!(second["workouts"].as_array().unwrap().len(), 2);
    assert!(second["next"].is_null());

    let beto = athlete.app.member("Beto").await;
    assert!(workouts_of(&beto).await.is_empty());
    beto.get(&next_path).await.refused(404);
}
