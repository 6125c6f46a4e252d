//! Staff edits, completions, undos and late repeats, mixed in any order.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use uuid::Uuid;
use valka::{context::ContextExt, maintenance::integrity};

use crate::support::{Client, TestApp, TestEnrollment, TestProgram, Value, json};

const SEEDS: std::ops::Range<u64> = 0..8;
const STEPS: usize = 60;

/// What Ana's phone sent. Its one set is named after its id.
#[derive(Clone)]
struct Report {
    id: Uuid,
    path: String,
    body: Value,
}

struct Story {
    app: TestApp,
    admin: Client,
    ana: Client,
    dice: StdRng,
    program: TestProgram,
    enrollment: TestEnrollment,
    /// Every session that a page of hers may have shown, deleted or not.
    sessions: Vec<i64>,
    reports: Vec<Report>,
    /// The reports that each completion has heard, by its path.
    completions: BTreeMap<String, BTreeSet<Uuid>>,
    /// Reports whose sets must be stored, with their completion's path unless they are free.
    stored: BTreeMap<Uuid, Option<String>>,
    undone: BTreeSet<Uuid>,
}

fn each<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    value[key].as_array().unwrap().iter()
}

fn id_of(value: &Value) -> i64 {
    value["id"].as_i64().unwrap()
}

impl Story {
    async fn new(seed: u64) -> Self {
        let app = TestApp::new().await;
        let (admin, ana) = (app.admin("Carla").await, app.member("Ana").await);
        let program = app.program("Fuerza", 2, 2).await;
        Self {
            enrollment: ana.enrol(&program).await,
            sessions: program.sessions.clone(),
            dice: StdRng::seed_from_u64(seed),
            reports: Vec::new(),
            completions: BTreeMap::new(),
            stored: BTreeMap::new(),
            undone: BTreeSet::new(),
            app,
            admin,
            ana,
            program,
        }
    }

    async fn step(&mut self) {
        self.app
            .advance(TimeDelta::minutes(self.dice.random_range(1..600)));
        match self.dice.random_range(0..12) {
            0..=2 => {
                let before = self.ana.dashboard().await["enrollment"]["status"].clone();
                self.edit().await;
                self.app.run_jobs().await;
                assert_eq!(self.ana.dashboard().await["enrollment"]["status"], before);
            }
            3..=5 => {
                let report = self.train();
                // Otherwise it waits on the phone.
                if self.dice.random_bool(0.8) {
                    self.deliver(report).await;
                }
            }
            6 | 7 => {
                if let Some(report) = self.reports.choose(&mut self.dice).cloned() {
                    self.deliver(report).await;
                }
            }
            8 | 9 => self.undo().await,
            10 => self.app.run_jobs().await,
            _ => {
                if self.ana.dashboard().await["enrollment"]["can_finish"] == true {
                    let path = format!("/api/enrollments/{}/finish", self.enrollment.id);
                    self.ana.post(&path, json!({})).await.ok();
                } else {
                    self.enrollment = self.ana.enrol(&self.program).await;
                }
            }
        }
    }

    async fn plan(&self) -> Value {
        let path = format!("/api/admin/programs/{}", self.program.id);
        self.admin.get(&path).await.ok()
    }

    async fn edit(&mut self) {
        let (plan, admin) = (self.plan().await, &self.admin);
        let program = format!("/api/admin/programs/{}", self.program.id);
        let weeks: Vec<_> = each(&plan, "weeks").collect();
        let week = weeks.choose(&mut self.dice);
        let sessions: Vec<_> = week
            .iter()
            .flat_map(|week| each(week, "sessions"))
            .collect();
        let session = sessions.choose(&mut self.dice);
        let reply = match (self.dice.random_range(0..8), week, session) {
            (0 | 1, _, Some(session)) => {
                admin
                    .delete(&format!("/api/admin/sessions/{}", id_of(session)))
                    .await
            }
            (2, Some(week), _) => {
                admin
                    .delete(&format!("/api/admin/weeks/{}", id_of(week)))
                    .await
            }
            (3, Some(_), _) => {
                let form = json!({
                    "name": "Fuerza", "level": "beginner", "active": true, "weeks": weeks.len(),
                    "sessions_per_week": self.dice.random_range(1..=3),
                });
                admin.put(&program, form).await
            }
            (4..=6, Some(week), _) => {
                let path = format!("/api/admin/weeks/{}/sessions", id_of(week));
                let id = id_of(&admin.post(&path, json!({})).await.ok());
                self.sessions.push(id);
                let rows = if self.dice.random_bool(0.7) {
                    r#"[{"name": "Remo"}]"#
                } else {
                    "[]"
                };
                let edit = json!({ "title": "Nueva", "exercises_json": rows, "revision": 1 });
                admin.put(&format!("/api/admin/sessions/{id}"), edit).await
            }
            _ => admin.post(&format!("{program}/weeks"), json!({})).await,
        };
        reply.ok();
    }

    fn train(&mut self) -> Report {
        let id = Uuid::from_u128(self.dice.random());
        let session = *self.sessions.choose(&mut self.dice).unwrap();
        let report = Report {
            id,
            path: self.enrollment.completion_path(session),
            body: json!({
                "client_id": id, "rpe": 7, "completed_at": self.app.ctx.now(),
                "sets": [{ "exercise": id, "reps": self.dice.random_range(1..20) }],
            }),
        };
        self.reports.push(report.clone());
        report
    }

    /// As the phone does: what is no completion, or meets other sets, is kept as a free workout.
    async fn deliver(&mut self, Report { id, path, body }: Report) {
        if self.stored.get(&id) == Some(&None) {
            return self.keep_as_free(id, body).await;
        }
        let reply = self.ana.put(&path, body.clone()).await;
        assert_eq!(reply.json()["error"] == "undone", self.undone.contains(&id));
        if self.undone.contains(&id) {
            return;
        }
        assert!([200, 404, 409].contains(&reply.status), "{}", reply.text());
        if reply.status == 200 {
            self.completions.entry(path.clone()).or_default().insert(id);
        }
        if reply.status == 200 && reply.json().get("conflicting_workout_id").is_none() {
            self.stored.insert(id, Some(path));
        } else {
            self.keep_as_free(id, body).await;
        }
    }

    async fn keep_as_free(&mut self, id: Uuid, body: Value) {
        self.ana
            .put(&format!("/api/free-workouts/{id}"), body)
            .await
            .ok();
        self.stored.insert(id, None);
    }

    async fn undo(&mut self) {
        let paths: Vec<_> = self.completions.keys().cloned().collect();
        if let Some(path) = paths.choose(&mut self.dice) {
            self.ana.delete(path).await.ok();
            self.undone.extend(self.completions.remove(path).unwrap());
            self.stored
                .retain(|_, held_by| held_by.as_ref() != Some(path));
        }
    }

    /// While she is in the program, every written session is done, or offered to her.
    async fn assert_sessions_are_within_reach(&self) {
        let dashboard = self.ana.dashboard().await;
        if dashboard["enrollment"]["status"] != "active" {
            return;
        }
        let path = format!("/api/programs/{}", self.program.id);
        let program = self.ana.get(&path).await.ok();
        let is_done = |id| {
            self.completions
                .contains_key(&self.enrollment.completion_path(id))
        };
        let open: Vec<_> = each(&program, "weeks")
            .flat_map(|week| each(week, "sessions"))
            .filter(|session| each(session, "exercises").next().is_some())
            .map(id_of)
            .filter(|id| !is_done(*id))
            .collect();
        let offered: Vec<_> = each(&dashboard, "weeks")
            .flat_map(|week| each(week, "sessions"))
            .filter(|session| session["has_exercises"] == true && session["completed"] == false)
            .map(id_of)
            .collect();
        assert_eq!(offered, open);
        assert_eq!(dashboard["today"]["session"]["id"], json!(open.first()));
    }

    async fn assert_all_adds_up(&self) {
        let findings = integrity::check_rows(&self.app.ctx.db).await.unwrap();
        assert!(findings.is_empty(), "check_integrity found something");
        self.app.run_jobs().await;
        let statistics = &self.ana.dashboard().await["statistics"];
        assert_eq!(statistics["sessions"], self.completions.len());
        assert_eq!(statistics["points"], 50 * self.completions.len());

        let data = self.ana.get("/api/me/export").await.ok();
        let name = |set: &Value| set["exercise"].as_str().unwrap().parse().unwrap();
        let mut sets: Vec<Uuid> = each(&data, "logged_sets").map(name).collect();
        sets.sort();
        assert_eq!(sets, Vec::from_iter(self.stored.keys().copied()));
    }
}

#[tokio::test]
async fn in_any_order_points_sets_and_sessions_stay_whole() {
    for seed in SEEDS {
        println!("seed {seed}");
        let mut story = Story::new(seed).await;
        for step in 1..=STEPS {
            story.step().await;
            story.assert_sessions_are_within_reach().await;
            if step % 20 == 0 {
                story.assert_all_adds_up().await;
            }
        }
    }
}
