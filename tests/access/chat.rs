//! The chat, and the review and publication of its questions.

use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![
        Rule::public("GET /chat"),
        Rule::public("GET /chat/fullscreen"),
        Rule::public("GET /preguntas"),
        Rule::public("GET /preguntas/{id_slug}"),
        // A visitor may chat too, so `chat::turns` proves who reaches a member's conversation.
        Rule::public("GET /api/chats/{id}/turns/{number}"),
        Rule::public("PUT /api/chats/{id}/turns/{number}"),
        Rule::admins("GET /admin/questions"),
        Rule::admins("GET /api/admin/questions"),
        Rule::admins("DELETE /api/admin/questions/{id}"),
        Rule::admins("GET /api/admin/answers"),
        Rule::admins("POST /api/admin/answers"),
        Rule::admins("PUT /api/admin/answers/{id}"),
        Rule::admins("DELETE /api/admin/answers/{id}"),
    ]
}
