//! What coaches confirm, and the club's board.

mod ranking;
mod records;
mod steps;

use crate::support::{Client, Reply, Value, json};

const APPEARANCE: &str = "/api/board/appearance";

async fn add_exercise(coach: &Client, name: &str) -> Value {
    let form = json!({ "name": name });
    coach.post("/api/admin/exercises", form).await.ok()["id"].take()
}

async fn confirm_reps(coach: &Client, athlete: &Client, exercise: &str, reps: u32) -> Reply {
    let path = format!("/api/admin/athletes/{}/confirmed-records", athlete.id);
    let seen = json!({ "type": exercise, "value": reps, "unit": "reps" });
    coach.post(&path, seen).await
}

async fn join(member: &Client) {
    member.put(APPEARANCE, json!({})).await.ok();
}

/// Some fields of each item, as `12 Darío`.
fn lines(items: &Value, fields: &[&str]) -> Vec<String> {
    let text = |value: &Value| match (value.as_str(), value.as_f64()) {
        (Some(text), _) => text.to_owned(),
        (_, Some(number)) => number.to_string(),
        _ => value.to_string(),
    };
    let line =
        |item: &Value| Vec::from_iter(fields.iter().map(|field| text(&item[field]))).join(" ");
    items.as_array().unwrap().iter().map(line).collect()
}

/// Each as `Fondos: 1 Beto 20, 2 Ana 10`.
async fn tables(viewer: &Client) -> Vec<String> {
    let board = viewer.get("/api/board").await.ok();
    let line = |table: &Value| {
        let places = lines(&table["places"], &["rank", "name", "value"]).join(", ");
        format!("{}: {places}", table["title"].as_str().unwrap())
    };
    board["tables"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}
