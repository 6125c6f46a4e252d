//! The staff's side of classes. The clock starts on Monday 2 March 2026, at noon in Montevideo.

mod public;
mod single;
mod upkeep;
mod weekly;

use valka::models::{notifications, prelude::*};

use crate::support::{Client, TestApp, Value, json};

const CLASSES: &str = "/api/admin/classes";
const WEEKLY: &str = "/api/admin/weekly-classes";

fn with(mut form: Value, changes: Value) -> Value {
    let fields = form.as_object_mut().unwrap();
    fields.extend(changes.as_object().unwrap().clone());
    form
}

/// Tomorrow at 19:00, but for `changes`.
fn single(changes: Value) -> Value {
    let form = json!({
        "title": "Calistenia", "starts_at": "2026-03-03T22:00:00Z", "minutes": 60, "place": "Parque",
    });
    with(form, changes)
}

/// Tuesdays at 19:00, but for `changes`.
fn tuesdays(changes: Value) -> Value {
    let form = json!({
        "title": "Calistenia", "weekdays": ["Tue"], "time": "19:00", "minutes": 60, "place": "Parque",
    });
    with(form, changes)
}

fn path(class: &Value) -> String {
    format!("{CLASSES}/{}", class["id"])
}

fn cancellation(class: &Value) -> String {
    format!("{}/cancellation", path(class))
}

/// The last week's classes and the coming ones.
async fn listed(staff: &Client) -> Vec<Value> {
    let timetable = staff.get(CLASSES).await.ok();
    timetable["classes"].as_array().unwrap().clone()
}

async fn book(member: &Client, class: &Value) -> Value {
    let path = format!("/api/classes/{}/booking", class["id"]);
    member.put(&path, json!({})).await.ok()["status"].clone()
}

/// The texts of their notifications, oldest first.
async fn told(app: &TestApp, member: &Client) -> Vec<String> {
    let own = notifications::Entity::find()
        .filter(notifications::Column::MemberId.eq(member.id))
        .order_by_asc(notifications::Column::Id);
    let own = own.all(&app.ctx.db).await.unwrap();
    own.into_iter().map(|it| it.text).collect()
}
