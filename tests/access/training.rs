//! Programs, enrollments and the dashboard.

use super::{Rule, World};
use crate::support::json;

pub async fn rules(world: &World) -> Vec<Rule> {
    let short = world.app.program("Corto", 1, 1).await;
    let finished = world.member.enrol(&short).await;
    world.member.complete(finished, short.sessions[0]).await;
    let program = world.app.program("Fuerza", 2, 2).await;
    let enrollment = world.member.enrol(&program).await;
    let enrollment_path = format!("/api/enrollments/{}", enrollment.id);
    let completion = enrollment.completion_path(program.sessions[0]);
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
            completion.clone(),
            json!({ "rpe": 7 }),
        ),
        Rule::owner(
            "GET /api/enrollments/{id}/attempts/{attempt}/completions/{session_id}",
            completion.clone(),
            json!({}),
        ),
        Rule::owner(
            "PATCH /api/enrollments/{id}/attempts/{attempt}/completions/{session_id}",
            completion.clone(),
            json!({ "rpe": 8 }),
        ),
        Rule::owner(
            "PUT /api/enrollments/{id}/attempts/{attempt}/completions/{session_id}/workout",
            format!("{completion}/workout"),
            json!({}),
        ),
        Rule::owner(
            "PUT /api/programs/{id}/review",
            format!("/api/programs/{}/review", program.id),
            json!({ "rating": 5 }),
        ),
        Rule::owner(
            "DELETE /api/enrollments/{id}/attempts/{attempt}/completions/{session_id}",
            completion,
            json!({}),
        ),
        Rule::owner(
            "POST /api/enrollments/{id}/finish",
            format!("/api/enrollments/{}/finish", finished.id),
            json!({}),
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
