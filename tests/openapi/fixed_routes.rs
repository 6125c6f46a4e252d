//! The routes that other programs may count on.

use super::{Document, keys};
use crate::support::Value;

const COMPLETION: &str = "PUT /api/enrollments/{id}/attempts/{attempt}/completions/{session_id}";

#[track_caller]
fn assert_has(schema: &Value, fields: &str) {
    let described = keys(&schema["properties"]);
    for field in fields.split(' ') {
        assert!(described.contains(&field), "no {field} in {described:?}");
    }
}

#[tokio::test]
async fn the_fixed_routes_take_their_fields() {
    let document = Document::new().await;
    for (route, fields) in [
        ("POST /api/auth/register", "display_name email password"),
        ("POST /api/auth/login", "email password"),
        ("PATCH /api/me", "display_name is_private time_zone"),
        ("POST /api/enrollments", "program_id training_days"),
        (COMPLETION, "rpe notes completed_at sets"),
        ("POST /api/records", "type value unit date"),
        ("PUT /api/records/{id}", "type value unit date"),
        ("POST /api/objectives", "title description status due_date"),
        (
            "PUT /api/objectives/{id}",
            "title description status due_date",
        ),
    ] {
        assert_has(document.body(route), fields);
    }
    assert!(document.body("POST /api/auth/logout").is_null());
}

#[tokio::test]
async fn the_fixed_routes_give_their_fields() {
    let document = Document::new().await;
    for (route, fields) in [
        (
            "GET /api/me",
            "id role points display_name is_private time_zone",
        ),
        ("GET /api/programs", "id name"),
        ("POST /api/enrollments", "id attempt status"),
        (COMPLETION, "id rpe notes completed_at"),
        ("GET /api/dashboard", "enrollment today"),
        ("GET /api/profiles/{id}", "id display_name details"),
        ("POST /api/records", "id type value unit date"),
        ("DELETE /api/records/{id}", "id type value unit date"),
        (
            "POST /api/objectives",
            "id title description status due_date",
        ),
        ("DELETE /api/objectives/{id}", "id title"),
    ] {
        assert_has(document.answer(route), fields);
    }
    let week = document.field(document.answer("GET /api/programs/{id}"), "weeks");
    assert_has(week, "id label sessions");
    assert_has(document.field(week, "sessions"), "id title");
    assert_has(
        document.field(document.answer("GET /api/dashboard"), "enrollment"),
        "status completed_sessions_count total_sessions_count",
    );
}
