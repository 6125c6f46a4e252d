//! Saying that one goes to a class.

mod places;
mod reminders;
mod seeing;

use valka::models::{
    notifications::{self, Notification},
    prelude::*,
};
use valka_domain::notification::NotificationKind;

use crate::{
    community::each,
    support::{Client, TestApp, Value, json},
};

/// The day after the clock starts, at 19:00 in Montevideo.
const TUESDAY: &str = "2026-03-03T22:00:00Z";

/// An hour of `Barras`, at the `Parque`.
#[derive(Clone, Copy)]
struct TestClass {
    id: i64,
}

fn form(starts_at: &str, capacity: Option<u32>) -> Value {
    json!({
        "title": "Barras", "place": "Parque", "minutes": 60,
        "starts_at": starts_at, "capacity": capacity,
    })
}

impl TestClass {
    async fn new(coach: &Client, starts_at: &str, capacity: Option<u32>) -> Self {
        let made = coach.post("/api/admin/classes", form(starts_at, capacity));
        Self {
            id: made.await.ok()["id"].as_i64().unwrap(),
        }
    }

    async fn change(self, coach: &Client, starts_at: &str, capacity: Option<u32>) {
        let path = format!("/api/admin/classes/{}", self.id);
        coach.put(&path, form(starts_at, capacity)).await.ok();
    }

    async fn cancel(self, coach: &Client, reason: &str) {
        let path = format!("/api/admin/classes/{}/cancellation", self.id);
        coach.post(&path, json!({ "reason": reason })).await.ok();
    }

    fn booking_path(self) -> String {
        format!("/api/classes/{}/booking", self.id)
    }

    async fn book(self, member: &Client) -> Value {
        member.put(&self.booking_path(), json!({})).await.ok()
    }

    async fn leave(self, member: &Client) -> Value {
        member.delete(&self.booking_path()).await.ok()
    }

    async fn seen_by(self, member: &Client) -> Value {
        member.get(&format!("/api/classes/{}", self.id)).await.ok()
    }

    /// The names that this member is shown.
    async fn going(self, member: &Client) -> Value {
        each(&self.seen_by(member).await["going"], "display_name")
    }
}

async fn told(app: &TestApp, member: &Client, kind: NotificationKind) -> Vec<Notification> {
    let theirs = notifications::Entity::find()
        .filter(notifications::Column::MemberId.eq(member.id))
        .filter(notifications::Column::Kind.eq(Coded(kind)));
    theirs.all(&app.ctx.db).await.unwrap()
}
