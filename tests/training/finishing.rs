use sea_orm::Set;

use crate::support::{Client, TestApp, TestProgram, Value, json};

async fn train_all_of(app: &TestApp, member: &Client, program: &TestProgram) -> Value {
    let enrollment = member.enrol(program).await;
    for session in &program.sessions {
        member.complete(enrollment, *session).await;
    }
    app.run_jobs().await;
    member.dashboard().await
}

#[tokio::test]
async fn the_last_session_finishes_the_program() {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 2, 2).await, app.member("Ana").await);

    let dashboard = train_all_of(&app, &ana, &program).await;

    let fields = [
        "status",
        "completed_sessions_count",
        "total_sessions_count",
        "percent",
        "current_week",
    ];
    assert_eq!(
        json!(fields.map(|field| &dashboard["enrollment"][field])),
        json!(["completed", 4, 4, 100, 2])
    );
    assert_eq!(dashboard["today"]["state"], "completed_program");
    assert_eq!(dashboard["badges"][0]["badge"], "finished_program");
    assert_eq!(dashboard["member"]["points"], 200);
    assert_eq!(ana.enrol(&program).await.attempt, 2);
}

#[tokio::test]
async fn with_weeks_still_unwritten_the_member_waits_for_them() {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 1, 2).await, app.member("Ana").await);
    app.alter_program(&program, |row| row.weeks = Set(2)).await;

    let dashboard = train_all_of(&app, &ana, &program).await;

    assert_eq!(dashboard["enrollment"]["status"], "active");
    assert_eq!(dashboard["today"]["state"], "in_preparation");
    assert_eq!(dashboard["enrollment"]["can_finish"], false);
}

#[tokio::test]
async fn with_every_week_written_the_program_ends_when_no_session_remains() {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 2, 1).await, app.member("Ana").await);
    app.alter_program(&program, |row| row.sessions_per_week = Set(3))
        .await;

    assert_eq!(
        train_all_of(&app, &ana, &program).await["enrollment"]["status"],
        "completed"
    );
}

#[tokio::test]
async fn a_program_of_no_declared_length_never_finishes_on_its_own() {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 1, 2).await, app.member("Ana").await);
    app.alter_program(&program, |row| row.sessions_per_week = Set(0))
        .await;

    let enrollment = &train_all_of(&app, &ana, &program).await["enrollment"];

    assert_eq!(
        json!(["status", "percent", "current_week"].map(|field| &enrollment[field])),
        json!(["active", 0, 1])
    );
}

#[tokio::test]
async fn switching_before_the_worker_has_run_still_counts_as_finishing() {
    let app = TestApp::new().await;
    let (program, next) = (
        app.program("Fuerza", 1, 1).await,
        app.program("Movilidad", 1, 2).await,
    );
    let ana = app.member("Ana").await;
    ana.complete(ana.enrol(&program).await, program.sessions[0])
        .await;

    ana.enrol(&next).await;

    assert_eq!(ana.dashboard().await["statistics"]["finished_programs"], 1);
}

#[tokio::test]
async fn lengthening_a_program_leaves_a_finished_attempt_as_it_was() {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 1, 2).await, app.member("Ana").await);
    train_all_of(&app, &ana, &program).await;

    app.alter_program(&program, |row| row.weeks = Set(12)).await;

    let enrollment = &ana.dashboard().await["enrollment"];
    assert_eq!(
        (&enrollment["status"], &enrollment["total_sessions_count"]),
        (&json!("completed"), &json!(2))
    );
}
