use futures_util::future::join_all;

use crate::support::{Client, Reply, TestApp, TestEnrollment, TestProgram, json};

/// Ana, enrolled since 2026-03-02T15:00:00Z.
pub(super) async fn enrolled() -> (TestApp, TestProgram, Client, TestEnrollment) {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 2, 2).await, app.member("Ana").await);
    let enrollment = ana.enrol(&program).await;
    (app, program, ana, enrollment)
}

async fn complete_at(
    member: &Client,
    enrollment: TestEnrollment,
    session: i64,
    time: &str,
) -> Reply {
    member
        .put(
            &enrollment.completion_path(session),
            json!({ "rpe": 7, "completed_at": time }),
        )
        .await
}

#[tokio::test]
async fn a_completion_keeps_the_effort_and_earns_fifty_points() {
    let (app, program, ana, enrollment) = enrolled().await;
    let body = json!({ "rpe": "8,5", "notes": " Costó la última serie.\nMejor agarre. " });

    let completion = ana
        .put(&enrollment.completion_path(program.sessions[0]), body)
        .await
        .ok();

    assert_eq!(completion["rpe"], 8.5);
    assert_eq!(completion["notes"], "Costó la última serie.\nMejor agarre.");
    assert_eq!(ana.dashboard().await["settling"], true);
    app.run_jobs().await;
    let dashboard = ana.dashboard().await;
    assert_eq!(dashboard["settling"], false);
    assert_eq!(dashboard["member"]["points"], 50);
    assert_eq!(dashboard["enrollment"]["percent"], 25);
    assert_eq!(dashboard["today"]["session"]["id"], program.sessions[1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn twenty_identical_completions_at_once_give_one_completion_and_fifty_points() {
    let (app, program, ana, enrollment) = enrolled().await;

    let answers = join_all((0..20).map(|_| ana.complete(enrollment, program.sessions[0]))).await;
    app.run_jobs().await;

    assert!(answers.iter().all(|answer| *answer == answers[0]));
    let statistics = &ana.dashboard().await["statistics"];
    assert_eq!(
        (&statistics["sessions"], &statistics["points"]),
        (&json!(1), &json!(50))
    );
}

#[tokio::test]
async fn repeating_a_completion_changes_nothing_even_after_the_attempt_ended() {
    let (_app, program, ana, enrollment) = enrolled().await;
    let first = ana.complete(enrollment, program.sessions[0]).await;
    ana.leave(enrollment).await.ok();

    let again = ana
        .put(
            &enrollment.completion_path(program.sessions[0]),
            json!({ "rpe": 3 }),
        )
        .await;

    assert_eq!(again.ok(), first);
}

#[tokio::test]
async fn a_completion_that_is_not_the_members_to_make_is_refused() {
    let (app, program, ana, enrollment) = enrolled().await;
    let (beto, other_program) = (
        app.member("Beto").await,
        app.program("Movilidad", 1, 1).await,
    );
    let put = async |member: &Client, enrollment: TestEnrollment, session| {
        member
            .put(&enrollment.completion_path(session), json!({ "rpe": 7 }))
            .await
    };

    assert_eq!(
        put(&beto, enrollment, program.sessions[0])
            .await
            .refused(404),
        "No se encontró la inscripción."
    );
    assert_eq!(
        put(&ana, enrollment, other_program.sessions[0])
            .await
            .refused(404),
        "Esa sesión no está en el programa."
    );
    put(
        &ana,
        TestEnrollment {
            attempt: 2,
            ..enrollment
        },
        program.sessions[0],
    )
    .await
    .refused(404);
    ana.leave(enrollment).await.ok();
    ana.enrol(&program).await;
    assert_eq!(
        put(&ana, enrollment, program.sessions[0])
            .await
            .refused(409),
        "Esa inscripción ya había terminado cuando hiciste la sesión."
    );

    app.run_jobs().await;
    assert_eq!(ana.dashboard().await["statistics"]["sessions"], 0);
}

#[tokio::test]
async fn bad_input_gets_a_spanish_message_that_names_the_cause() {
    let (_app, program, ana, enrollment) = enrolled().await;
    let path = enrollment.completion_path(program.sessions[0]);

    for rpe in [
        json!(0),
        json!(10.5),
        json!(7.3),
        json!(-7),
        json!("mucho"),
        json!(null),
    ] {
        let message = ana.put(&path, json!({ "rpe": rpe })).await.refused(422);
        assert_eq!(
            message,
            "El RPE debe ser un número de 1 a 10, en pasos de 0,5."
        );
    }
    for (body, message) in [
        (
            json!({ "rpe": 7, "notes": "a\u{0}b" }),
            "El texto tiene un carácter nulo que no se puede guardar.",
        ),
        (
            json!({ "rpe": 7, "notes": "ñ".repeat(5001) }),
            "El texto tiene 5001 caracteres y el máximo es 5000.",
        ),
        (
            json!({ "rpe": 7, "completed_at": "ayer" }),
            "El campo «completed_at» no tiene un valor válido.",
        ),
    ] {
        assert_eq!(ana.put(&path, body).await.refused(422), message);
    }
    let malformed = ana
        .send_bytes("PUT", &path, "application/json", b"{\"rpe\": 7,".to_vec())
        .await;
    assert_eq!(
        malformed.refused(400),
        "Los datos no son JSON válido (línea 1, columna 10)."
    );
    assert_eq!(ana.dashboard().await["statistics"]["sessions"], 0);
}

#[tokio::test]
async fn a_late_completion_keeps_its_time_and_counts_in_the_attempt_that_it_was_made_in() {
    let (app, program, ana, first) = enrolled().await;
    app.set_time("2026-03-04T15:00:00Z");
    ana.leave(first).await.ok();
    ana.enrol(&program).await;
    app.set_time("2026-03-05T15:00:00Z");

    let late = complete_at(
        &ana,
        first,
        program.sessions[0],
        "2026-03-03T09:30:00-03:00",
    )
    .await;
    complete_at(&ana, first, program.sessions[1], "2026-03-04T15:00:01Z")
        .await
        .refused(409);

    assert_eq!(late.ok()["completed_at"], "2026-03-03T12:30:00Z");
    app.run_jobs().await;
    let dashboard = ana.dashboard().await;
    assert_eq!(dashboard["enrollment"]["completed_sessions_count"], 0);
    assert_eq!(dashboard["member"]["points"], 50);
}

#[tokio::test]
async fn a_phones_wrong_clock_is_clamped_and_a_time_long_before_the_attempt_is_refused() {
    let (app, program, ana, enrollment) = enrolled().await;
    app.set_time("2026-03-02T16:00:00Z");

    let ahead = complete_at(
        &ana,
        enrollment,
        program.sessions[0],
        "2031-01-01T00:00:00Z",
    )
    .await;
    let behind = complete_at(
        &ana,
        enrollment,
        program.sessions[1],
        "2026-03-02T14:55:00Z",
    )
    .await;
    let before = complete_at(
        &ana,
        enrollment,
        program.sessions[2],
        "2026-03-01T15:00:00Z",
    )
    .await;

    assert_eq!(ahead.ok()["completed_at"], "2026-03-02T16:00:00Z");
    assert_eq!(behind.ok()["completed_at"], "2026-03-02T15:00:00Z");
    assert_eq!(
        before.refused(422),
        "La fecha de la sesión es anterior a tu inscripción."
    );
}
