//! What edits mean for an athlete's way to the end of a program.

use super::{Coach, id_of};
use crate::support::{Client, Reply, TestApp, TestEnrollment, TestProgram, Value, json};

/// Ana, in a program of two weeks of three sessions.
struct Story {
    app: TestApp,
    coach: Coach,
    ana: Client,
    program: TestProgram,
    enrollment: TestEnrollment,
    weeks: Vec<i64>,
}

impl Story {
    /// The jobs of those sessions are still waiting.
    async fn after(sessions: usize) -> Self {
        let app = TestApp::new().await;
        let (coach, ana) = (Coach::of(&app).await, app.member("Ana").await);
        let program = app.program("Fuerza", 2, 3).await;
        let story = Self {
            enrollment: ana.enrol(&program).await,
            weeks: coach.week_ids(program.id).await,
            app,
            coach,
            ana,
            program,
        };
        story.train(&story.program.sessions[..sessions]).await;
        story
    }

    async fn train(&self, sessions: &[i64]) {
        for &session in sessions {
            self.ana.complete(self.enrollment, session).await;
        }
    }

    async fn delete_session(&self, index: usize) {
        let path = format!("sessions/{}", self.program.sessions[index]);
        self.coach.delete(&path).await.ok();
    }

    async fn add_session(&self, week: usize) -> i64 {
        let path = format!("weeks/{}/sessions", self.weeks[week]);
        let id = id_of(&self.coach.post(&path).await.ok());
        let rows = r#"[{"name": "Remo"}]"#;
        self.coach.save_session(id, 1, "Nueva", rows).await.ok();
        id
    }

    async fn empty_session(&self, index: usize) {
        // Text that looks like an exercise's tag must not make it one.
        let rows = json!([{ "type": "section", "title": r#""type":"exercise""# }]).to_string();
        let id = self.program.sessions[index];
        self.coach.save_session(id, 1, "Vacía", &rows).await.ok();
    }

    async fn declare(&self, weeks: u32) {
        let form = json!({ "name": "Fuerza", "level": "beginner", "weeks": weeks, "sessions_per_week": 3 });
        let path = format!("programs/{}", self.program.id);
        self.coach.call("PUT", &path, form).await.ok();
    }

    async fn finish(&self) -> Reply {
        let path = format!("/api/enrollments/{}/finish", self.enrollment.id);
        self.ana.post(&path, json!({})).await
    }

    /// Her status, count, next session and whether she is offered to finish.
    async fn standing(&self) -> Value {
        self.app.run_jobs().await;
        let dashboard = self.ana.dashboard().await;
        let enrollment = &dashboard["enrollment"];
        json!([
            enrollment["status"],
            enrollment["completed_sessions_count"],
            dashboard["today"]["session"]["title"],
            enrollment["can_finish"]
        ])
    }
}

#[tokio::test]
async fn a_replaced_session_does_not_close_the_last_one() {
    let story = Story::after(1).await;
    story.delete_session(0).await;
    let new = story.add_session(0).await;
    story.train(&[new]).await;
    story.train(&story.program.sessions[1..5]).await;
    assert_eq!(
        story.standing().await,
        json!(["active", 5, "Sesión 2.3", false])
    );

    story.train(&story.program.sessions[5..]).await;
    assert_eq!(story.standing().await, json!(["completed", 6, null, false]));
    assert_eq!(story.ana.get("/api/me").await.ok()["points"], 350);
}

#[tokio::test]
async fn deleting_the_week_that_she_did_and_declaring_the_rest_leaves_her_the_rest() {
    let story = Story::after(3).await;
    story
        .coach
        .delete(&format!("weeks/{}", story.weeks[0]))
        .await
        .ok();
    story.declare(1).await;
    assert_eq!(
        story.standing().await,
        json!(["active", 0, "Sesión 2.1", false])
    );
}

#[tokio::test]
async fn deleting_her_last_session_offers_the_finish_until_another_is_added() {
    let story = Story::after(5).await;
    story.delete_session(5).await;
    assert_eq!(story.standing().await, json!(["active", 5, null, true]));

    story.add_session(1).await;
    assert_eq!(story.standing().await, json!(["active", 5, "Nueva", false]));
    assert_eq!(
        story.finish().await.refused(409),
        "Todavía te quedan sesiones de este programa."
    );
}

#[tokio::test]
async fn she_finishes_a_program_that_was_cut_short_when_she_says_so() {
    let story = Story::after(3).await;
    story
        .coach
        .delete(&format!("weeks/{}", story.weeks[1]))
        .await
        .ok();
    assert_eq!(story.standing().await, json!(["active", 3, null, true]));

    assert_eq!(story.finish().await.ok(), story.finish().await.ok());

    assert_eq!(story.standing().await, json!(["completed", 3, null, false]));
    assert_eq!(
        story.ana.dashboard().await["badges"][0]["badge"],
        "finished_program"
    );
}

#[tokio::test]
async fn switching_program_with_nothing_left_to_do_is_a_finish_with_its_badge() {
    let story = Story::after(5).await;
    story.delete_session(5).await;
    story.app.run_jobs().await;

    story
        .ana
        .enrol(&story.app.program("Movilidad", 1, 2).await)
        .await;
    story.app.run_jobs().await;

    assert_eq!(
        story.ana.dashboard().await["badges"][0]["badge"],
        "finished_program"
    );
}

#[tokio::test]
async fn shortening_the_declared_length_finishes_nobody_and_enrolling_again_loses_nothing() {
    let story = Story::after(3).await;
    story.declare(1).await;
    assert_eq!(story.ana.enrol(&story.program).await.attempt, 1);
    assert_eq!(
        story.standing().await,
        json!(["active", 3, "Sesión 2.1", true])
    );
}

#[tokio::test]
async fn a_session_deleted_while_she_trained_it_is_completed_with_its_points() {
    let story = Story::after(0).await;
    story.delete_session(0).await;
    story
        .coach
        .delete(&format!("weeks/{}", story.weeks[1]))
        .await
        .ok();

    for (index, title) in [(0, "Sesión 1.1"), (4, "Sesión 2.2")] {
        let session = story.program.sessions[index];
        let completion = story.ana.complete(story.enrollment, session).await;
        assert_eq!(completion["session_title"], title);
    }

    assert_eq!(
        story.standing().await,
        json!(["active", 0, "Sesión 1.2", false])
    );
    assert_eq!(story.ana.get("/api/me").await.ok()["points"], 100);
}

#[tokio::test]
async fn a_session_deleted_before_she_enrolled_earns_nothing() {
    let story = Story::after(0).await;
    story.delete_session(0).await;
    story.app.set_time("2026-03-03T15:00:00Z");
    let beto = story.app.member("Beto").await;
    let path = beto
        .enrol(&story.program)
        .await
        .completion_path(story.program.sessions[0]);
    beto.put(&path, json!({ "rpe": 7 })).await.refused(404);
}

#[tokio::test]
async fn an_empty_session_blocks_neither_the_next_one_nor_the_finish() {
    let story = Story::after(1).await;
    story.empty_session(1).await;
    assert_eq!(
        story.standing().await,
        json!(["active", 1, "Sesión 1.3", false])
    );
    let today = story.ana.dashboard().await["today"].take();
    assert_eq!(today["state"], "ready");
    assert_eq!(
        today["remaining_session_ids"],
        json!(story.program.sessions[2..])
    );

    story.train(&story.program.sessions[2..]).await;
    assert_eq!(story.standing().await, json!(["completed", 5, null, false]));
}

#[tokio::test]
async fn with_only_empty_sessions_in_the_last_week_she_may_wait_or_finish() {
    let story = Story::after(0).await;
    for index in 3..6 {
        story.empty_session(index).await;
    }
    story.train(&story.program.sessions[..3]).await;
    assert_eq!(story.standing().await, json!(["active", 3, null, true]));
}
