//! Sending announcements, and reading them.

use super::{Caller, Rule, World};
use crate::support::json;

pub async fn rules(world: &World) -> Vec<Rule> {
    let class = json!({
        "title": "Barras", "starts_at": "2026-03-03T22:00:00Z", "minutes": 60, "place": "Parque",
    });
    let class = world.coach.post("/api/admin/classes", class).await.ok();
    let booking = format!("/api/classes/{}/booking", class["id"]);
    world.member.put(&booking, json!({})).await.ok();
    let rain = json!({ "audience": "class", "class_id": class["id"], "text": "Llueve" });
    let rain = world.coach.post("/api/admin/announcements", rain).await;
    let id = rain.ok()["id"].to_string();
    let for_the_class = |route: &'static str| {
        let path = Rule::members(route).path_to(&id);
        Rule::owner(route, path, json!({})).but(&[Caller::Coach, Caller::Admin], 200)
    };
    vec![
        for_the_class("GET /announcements/{id}"),
        for_the_class("GET /api/announcements/{id}"),
        for_the_class("PUT /api/announcements/{id}/reading"),
        Rule::members("GET /api/unread-announcements"),
        Rule::staff("GET /admin/announcements"),
        Rule::staff("GET /api/admin/announcements"),
        Rule::staff("POST /api/admin/announcements"),
        Rule::staff("PUT /api/admin/announcements/{id}/withdrawal"),
        Rule::staff("GET /api/admin/audience-size"),
    ]
}
