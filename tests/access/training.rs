//! Programs, enrollments and the dashboard.

use super::{Rule, World};
use crate::support::json;

pub async fn rules(world: &World) -> Vec<Rule> {
    let program = world.app.program("Fuerza", 2, 2).await;
    let enrollment = world.member.enrol(&program).await;
    let enrollment_path = format!("/api/enrollments/{}", enrollment.id);
    vec![
        Rule::public("GET /programs"),
        Rule::public("GET /programs/{id_slug}"),
        Rule::public("GET /api/programs"),
        Rule::public("GET /api/programs/{id}"),
        Rule::members("GET /dashboard"),
        Rule::members("GET /api/dashboard"),
        Rule::members("POST /api/enrollments"),
        Rule::owner(
            "PUT /api/enrollments/{id}/attempts/{attempt}/completions/{session_id}",
            enrollment.completion_path(program.sessions[0]),
            json!({ "rpe": 7 }),
        ),
        Rule::owner(
            "PUT /api/programs/{id}/review",
            format!("/api/programs/{}/review", program.id),
            json!({ "rating": 5 }),
        ),
        Rule::owner(
            "PATCH /api/enrollments/{id}",
            enrollment_path.clone(),
            json!({ "training_days": ["Mon"] }),
        ),
        Rule::owner(
            "POST /api/enrollments/{id}/cancellation",
            format!("{enrollment_path}/cancellation"),
            json!({ "reason": "otro", "goal": "fuerza", "recommend": true }),
        ),
    ]
}
