use chrono::TimeDelta;
use uuid::Uuid;

use super::completions::enrolled;
use crate::support::{Client, Value, json};

async fn earned_badges(member: &Client) -> Vec<Value> {
    let dashboard = member.dashboard().await;
    let badges = dashboard["badges"].as_array().unwrap().iter();
    let earned = badges.filter(|badge| !badge["earned_at"].is_null());
    earned.map(|badge| badge["badge"].clone()).collect()
}

#[tokio::test]
async fn undoing_takes_back_points_and_badge_whether_or_not_their_jobs_have_run() {
    for jobs_have_run in [true, false] {
        let (app, program, ana, enrollment) = enrolled().await;
        let untouched = ana.dashboard().await;
        let path = enrollment.completion_path(program.sessions[0]);
        ana.complete(enrollment, program.sessions[0]).await;
        if jobs_have_run {
            app.run_jobs().await;
            assert_eq!(earned_badges(&ana).await, ["first_session"]);
        }

        ana.delete(&path).await.ok();
        ana.delete(&path).await.ok();
        app.run_jobs().await;

        assert_eq!(ana.dashboard().await, untouched);
    }
}

#[tokio::test]
async fn a_later_workout_gets_the_record_that_the_undone_one_held() {
    let (app, program, ana, enrollment) = enrolled().await;
    for (session, reps) in program.sessions.iter().zip([80, 8]) {
        let sets = json!([{ "exercise": "Dominadas", "reps": reps }]);
        ana.log_workout(enrollment, *session, sets).await;
        app.advance(TimeDelta::days(1));
    }

    ana.delete(&enrollment.completion_path(program.sessions[0]))
        .await
        .ok();

    let records = ana.get("/api/records").await.ok();
    assert_eq!(records.as_array().unwrap().len(), 1);
    assert_eq!(records[0]["value"], 8.0);
}

#[tokio::test]
async fn undoing_a_session_of_a_finished_program_opens_it_again() {
    let (app, program, ana, enrollment) = enrolled().await;
    for session in &program.sessions {
        ana.complete(enrollment, *session).await;
    }
    app.run_jobs().await;
    assert_eq!(
        earned_badges(&ana).await,
        ["finished_program", "first_session"]
    );

    ana.delete(&enrollment.completion_path(program.sessions[1]))
        .await
        .ok();

    let dashboard = ana.dashboard().await;
    assert_eq!(dashboard["enrollment"]["status"], "active");
    assert_eq!(dashboard["today"]["session"]["id"], program.sessions[1]);
    assert_eq!(earned_badges(&ana).await, ["first_session"]);
    ana.complete(enrollment, program.sessions[1]).await;
    app.run_jobs().await;
    assert_eq!(
        earned_badges(&ana).await,
        ["finished_program", "first_session"]
    );
}

#[tokio::test]
async fn taking_back_a_finish_leaves_the_program_that_followed_it_under_way() {
    let (app, program, ana, enrollment) = enrolled().await;
    for session in &program.sessions {
        ana.complete(enrollment, *session).await;
    }
    let next = ana.enrol(&app.program("Movilidad", 1, 2).await).await;

    ana.delete(&enrollment.completion_path(program.sessions[3]))
        .await
        .ok();
    app.run_jobs().await;

    let dashboard = ana.dashboard().await;
    assert_eq!(dashboard["enrollment"]["id"], next.id);
    assert_eq!(dashboard["statistics"]["finished_programs"], 0);
    assert_eq!(earned_badges(&ana).await, ["first_session"]);
}

#[tokio::test]
async fn a_late_repeat_does_not_bring_it_back_and_training_it_again_does() {
    let sets = json!([{ "exercise": "Dominadas", "reps": 8 }]);
    let with_id = json!({ "rpe": 7, "client_id": Uuid::new_v4(), "sets": sets });
    let with_time = json!({ "rpe": 7, "completed_at": "2026-03-02T15:00:00Z", "sets": sets });
    let clock_ahead = json!({ "rpe": 7, "completed_at": "2031-01-01T00:00:00Z" });
    let queued_later = json!({ "rpe": 7, "completed_at": "2026-03-02T15:00:20Z" });
    for (first, repeat) in [
        (&with_id, &with_id),
        (&with_time, &with_time),
        (&clock_ahead, &clock_ahead),
        (&json!({ "rpe": 7 }), &queued_later),
    ] {
        let (app, program, ana, enrollment) = enrolled().await;
        let path = enrollment.completion_path(program.sessions[0]);
        ana.put(&path, first.clone()).await.ok();
        app.advance(TimeDelta::minutes(5));
        ana.delete(&path).await.ok();

        let late = ana.put(&path, repeat.clone()).await;
        late.refused(409);
        assert_eq!(late.json()["error"], "undone");
        assert_eq!(ana.dashboard().await["statistics"]["sessions"], 0);

        // Even at the same instant, since its id tells it apart.
        let again = json!({ "rpe": 9, "client_id": Uuid::new_v4(), "completed_at": "2026-03-02T15:00:00Z" });
        ana.put(&path, again).await.ok();
        ana.put(&path, repeat.clone()).await.refused(409);
        let kept = ana.get(&path).await.ok();
        assert_eq!(json!([kept["rpe"], kept["workout"]]), json!([9.0, null]));
    }
}
