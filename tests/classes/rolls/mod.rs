//! What class mode takes to the park, and how the rolls that come back are merged.

mod marks;
mod pack;
mod results;

use chrono::{DateTime, TimeDelta, Utc};
use uuid::Uuid;
use valka::context::ContextExt;

use crate::{
    community::each,
    support::{Client, PASSWORD, TestApp, Value, json, time},
};

/// An hour before the tests' clock starts.
const CLASS_START: &str = "2026-03-02T14:00:00Z";

/// A class that has just ended, its two coaches, and Ana.
struct Park {
    app: TestApp,
    dario: Client,
    eva: Client,
    ana: Client,
    class_id: i64,
}

impl Park {
    async fn new() -> Self {
        let app = TestApp::new().await;
        let dario = app.coach("Darío").await;
        Self {
            class_id: add_class(&dario, json!({ "starts_at": CLASS_START })).await,
            eva: app.coach("Eva").await,
            ana: app.member("Ana").await,
            dario,
            app,
        }
    }

    /// From a phone whose clock is right, unless `changes` has its own `sent_at`.
    async fn send(&self, coach: &Client, mut changes: Value) -> Value {
        if changes["sent_at"].is_null() {
            changes["sent_at"] = json!(self.app.ctx.now());
        }
        coach.put(&roll_path(self.class_id), changes).await.ok()
    }

    /// Whether each is present, by the roll's order.
    async fn presence(&self) -> Value {
        let pack = self.dario.get(&roll_path(self.class_id)).await.ok();
        each(&pack["roll"]["marks"], "is_present")
    }
}

async fn add_class(coach: &Client, mut class: Value) -> i64 {
    class["title"] = json!("Barras");
    class["minutes"] = json!(60);
    class["place"] = json!("Parque");
    let created = coach.post("/api/admin/classes", class).await.ok();
    created["id"].as_i64().unwrap()
}

fn roll_path(class_id: i64) -> String {
    format!("/api/admin/classes/{class_id}/roll")
}

/// Of the class.
fn minute(minutes: i64) -> DateTime<Utc> {
    time(CLASS_START) + TimeDelta::minutes(minutes)
}

fn mark(member: &Client, is_present: bool, at: DateTime<Utc>) -> Value {
    json!({ "member_id": member.id, "is_present": is_present, "at": at })
}

/// With no repetitions, it removes the result of that number.
fn pull_ups(number: u128, member: &Client, reps: &[u32], at: DateTime<Utc>) -> Value {
    let set = |reps| json!({ "exercise": "Dominadas", "reps": reps });
    let sets: Value = reps.iter().map(set).collect();
    json!({ "id": Uuid::from_u128(number), "member_id": member.id, "sets": sets, "at": at })
}

async fn add_ladder(coach: &Client) -> Value {
    let ladder = json!({ "name": "Dominada", "steps": [
        { "name": "Remo", "sets": 3, "target": 10 },
        { "name": "Dominadas", "sets": 3, "target": 8, "exercises": ["Barra estricta"] },
        { "name": "Lastradas", "sets": 3, "target": 5 },
    ]});
    coach.post("/api/admin/ladders", ladder).await.ok()["id"].take()
}

async fn delete_account(member: &Client) {
    let password = json!({ "current_password": PASSWORD });
    member.send("DELETE", "/api/me", password).await.ok();
}
