//! Edits under an enrolled athlete.

use futures_util::future::join_all;
use sea_orm::{EntityTrait, PaginatorTrait, QueryOrder};
use valka::models::{completions, prescriptions};

use super::{Coach, id_of};
use crate::support::{Client, EVERY_DAY, TestApp, TestEnrollment, TestProgram, Value, json};

/// Ana has done the first two sessions of a program of three weeks of two.
struct Story {
    app: TestApp,
    coach: Coach,
    ana: Client,
    program: TestProgram,
    enrollment: TestEnrollment,
    weeks: Vec<i64>,
    history: Vec<completions::Model>,
}

impl Story {
    async fn new() -> Self {
        let app = TestApp::new().await;
        let (coach, ana) = (Coach::of(&app).await, app.member("Ana").await);
        let program = app.program("Fuerza", 3, 2).await;
        let enrollment = ana.enrol(&program).await;
        for &session in &program.sessions[..2] {
            ana.complete(enrollment, session).await;
        }
        let (weeks, history) = (coach.week_ids(program.id).await, completions_in(&app).await);
        Self {
            app,
            coach,
            ana,
            program,
            enrollment,
            weeks,
            history,
        }
    }

    /// Asserts that her history and points are whole, and gives her dashboard.
    async fn dashboard(&self) -> Value {
        self.app.run_jobs().await;
        assert_eq!(completions_in(&self.app).await, self.history);
        assert_eq!(self.ana.get("/api/me").await.ok()["points"], 100);
        assert_eq!(exercises_done(&self.ana).await, ["Dominadas"; 2]);
        let dashboard = self.ana.dashboard().await;
        assert_eq!(dashboard["statistics"]["sessions"], 2);
        assert_eq!(dashboard["recent_completions"].as_array().unwrap().len(), 2);
        dashboard
    }

    async fn next_session(&self) -> Value {
        self.dashboard().await["today"]["session"]["title"].clone()
    }
}

async fn completions_in(app: &TestApp) -> Vec<completions::Model> {
    let all = completions::Entity::find().order_by_asc(completions::Column::Id);
    all.all(&app.ctx.db).await.unwrap()
}

/// The first exercise of each completion, by the member's own download.
async fn exercises_done(member: &Client) -> Vec<Value> {
    let data = member.get("/api/me/export").await.ok();
    let rows = |table: &str| data[table].as_array().unwrap().iter();
    let exercise = |completion: &Value| {
        let copy = rows("prescriptions").find(|copy| copy["id"] == completion["prescription_id"]);
        copy.unwrap()["exercises"][0]["name"].clone()
    };
    rows("completions").map(exercise).collect()
}

#[tokio::test]
async fn those_who_do_a_session_between_two_edits_share_one_copy_of_it() {
    let story = Story::new().await;
    let session = story.program.sessions[0];
    let edit = story
        .coach
        .save_session(session, 1, "Empuje", r#"[{"name": "Fondos"}]"#);
    edit.await.ok();
    let mut later = Vec::new();
    for name in ["Beto", "Dani", "Eva", "Flor"] {
        let member = story.app.member(name).await;
        later.push((member.enrol(&story.program).await, member));
    }
    join_all((later.iter()).map(|(enrollment, member)| member.complete(*enrollment, session)))
        .await;

    for (_, member) in &later {
        assert_eq!(exercises_done(member).await, ["Fondos"]);
    }
    assert_eq!(exercises_done(&story.ana).await, ["Dominadas"; 2]);
    let copies = prescriptions::Entity::find().count(&story.app.ctx.db).await;
    assert_eq!(copies.unwrap(), 3);
}

#[tokio::test]
async fn editing_sessions_changes_what_is_to_come_and_not_what_was_done() {
    let story = Story::new().await;
    for &session in &story.program.sessions[..3] {
        story
            .coach
            .save_session(session, 1, "Empuje", r#"[{"name": "Fondos"}]"#)
            .await
            .ok();
    }
    let next = &story.dashboard().await["today"]["session"];
    assert_eq!(id_of(next), story.program.sessions[2]);
    assert_eq!(next["exercises"][0]["name"], "Fondos");
}

#[tokio::test]
async fn after_a_reorder_the_next_session_is_the_first_one_not_done() {
    let story = Story::new().await;
    let (weeks, sessions) = (&story.weeks, &story.program.sessions);
    let program = format!("programs/{}", story.program.id);
    story
        .coach
        .order(&program, &[weeks[2], weeks[0], weeks[1]])
        .await
        .ok();
    assert_eq!(story.next_session().await, "Sesión 3.1");

    story
        .coach
        .order(&format!("weeks/{}", weeks[2]), &[sessions[5], sessions[4]])
        .await
        .ok();
    assert_eq!(story.next_session().await, "Sesión 3.2");
}

#[tokio::test]
async fn deleting_what_was_done_or_what_is_next_moves_on_to_what_remains() {
    let story = Story::new().await;
    story
        .coach
        .delete(&format!("weeks/{}", story.weeks[0]))
        .await
        .ok();
    assert_eq!(story.next_session().await, "Sesión 2.1");

    story
        .coach
        .delete(&format!("sessions/{}", story.program.sessions[2]))
        .await
        .ok();
    assert_eq!(story.next_session().await, "Sesión 2.2");
}

#[tokio::test]
async fn a_new_session_never_inherits_the_completion_of_a_deleted_one() {
    let story = Story::new().await;
    for week in &story.weeks {
        story.coach.delete(&format!("weeks/{week}")).await.ok();
    }
    assert_eq!(story.dashboard().await["enrollment"]["status"], "active");

    let week = story
        .coach
        .post(&format!("programs/{}/weeks", story.program.id))
        .await
        .ok();
    let session = story
        .coach
        .post(&format!("weeks/{}/sessions", id_of(&week)))
        .await
        .ok();
    story
        .coach
        .save_session(id_of(&session), 1, "Nueva", r#"[{"name": "Remo"}]"#)
        .await
        .ok();
    assert_eq!(story.next_session().await, "Nueva");
}

#[tokio::test]
async fn a_program_with_history_is_archived_and_those_in_it_carry_on() {
    let story = Story::new().await;
    let path = format!("programs/{}", story.program.id);
    assert_eq!(story.coach.delete(&path).await.ok()["archived"], true);
    assert_eq!(story.next_session().await, "Sesión 2.1");
    story
        .ana
        .complete(story.enrollment, story.program.sessions[2])
        .await;

    let beto = story.app.member("Beto").await;
    let enrolment = json!({ "program_id": story.program.id, "training_days": EVERY_DAY });
    beto.post("/api/enrollments", enrolment).await.refused(404);

    story
        .coach
        .call(
            "PUT",
            &format!("{path}/activation"),
            json!({ "active": true }),
        )
        .await
        .ok();
    beto.enrol(&story.program).await;
}
