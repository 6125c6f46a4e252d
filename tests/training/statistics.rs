use crate::support::{Client, TestApp, TestEnrollment, TestProgram, json};

/// Ana trains on Mondays, Wednesdays and Fridays from Monday 2 March 2026.
struct March {
    app: TestApp,
    ana: Client,
    program: TestProgram,
    enrollment: TestEnrollment,
    done: usize,
}

impl March {
    async fn begin() -> Self {
        let app = TestApp::new().await;
        let (program, ana) = (app.program("Fuerza", 20, 3).await, app.member("Ana").await);
        let enrollment = ana.enrol_on(&program, &["Mon", "Wed", "Fri"]).await;
        Self {
            app,
            ana,
            program,
            enrollment,
            done: 0,
        }
    }

    /// At 22:30 in Montevideo, when it is already the next day in UTC.
    fn go_to(&self, day: u32) {
        self.app
            .set_time(&format!("2026-03-{day:02}T22:30:00-03:00"));
    }

    async fn train_on(&mut self, days: &[u32]) {
        for day in days {
            self.go_to(*day);
            self.ana
                .complete(self.enrollment, self.program.sessions[self.done])
                .await;
            self.done += 1;
        }
        self.app.run_jobs().await;
    }

    async fn streak_on(&self, day: u32) -> u64 {
        self.go_to(day);
        self.ana.dashboard().await["statistics"]["streak"]
            .as_u64()
            .unwrap()
    }

    async fn badges(&self) -> Vec<String> {
        let dashboard = self.ana.dashboard().await;
        let earned = dashboard["badges"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|badge| badge["earned_at"].is_string());
        earned
            .map(|badge| badge["badge"].as_str().unwrap().to_owned())
            .collect()
    }
}

#[tokio::test]
async fn the_streak_counts_scheduled_days_kept_and_ends_with_one_missed() {
    let mut march = March::begin().await;
    march.train_on(&[2, 3, 4, 6, 9]).await;

    assert_eq!(march.streak_on(10).await, 4);
    assert_eq!(march.streak_on(11).await, 4);
    assert_eq!(march.streak_on(12).await, 0);
    march.train_on(&[13]).await;
    assert_eq!(march.streak_on(13).await, 1);
}

#[tokio::test]
async fn changing_training_days_does_not_rewrite_the_streak() {
    let mut march = March::begin().await;
    march.train_on(&[2, 4, 6]).await;

    march.go_to(8);
    let path = format!("/api/enrollments/{}", march.enrollment.id);
    march
        .ana
        .patch(&path, json!({ "training_days": ["Tue", "Thu"] }))
        .await
        .ok();
    march.train_on(&[10]).await;

    assert_eq!(march.streak_on(11).await, 4);
}

#[tokio::test]
async fn a_perfect_week_needs_every_training_day_of_one_week() {
    let mut march = March::begin().await;

    march.train_on(&[2, 3, 6, 9, 11]).await;
    assert_eq!(march.badges().await, ["first_session"]);

    march.train_on(&[13]).await;
    assert_eq!(march.badges().await, ["perfect_week", "first_session"]);
}

#[tokio::test]
async fn badges_come_at_one_ten_and_fifty_sessions_and_add_no_points() {
    let mut march = March::begin().await;
    assert!(march.badges().await.is_empty());

    for (sessions, newest) in [
        (9, "first_session"),
        (1, "ten_sessions"),
        (39, "ten_sessions"),
        (1, "fifty_sessions"),
    ] {
        march.train_on(&vec![2; sessions]).await;
        assert_eq!(march.badges().await[0], newest);
    }
    assert_eq!(march.ana.get("/api/me").await.ok()["points"], 2500);
}
