//! Confirmations, and the club's board.

use super::{Caller, Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![
        Rule::members("GET /board"),
        Rule::members("GET /api/board"),
        Rule::members("GET /api/board/tables/{key}"),
        Rule::members("PUT /api/board/appearance").but(&[Caller::Minor], 403),
        Rule::members("DELETE /api/board/appearance"),
        Rule::members("GET /api/confirmations"),
        Rule::staff("GET /api/admin/athletes/{id}/confirmations"),
        Rule::staff("POST /api/admin/athletes/{id}/confirmed-records"),
        Rule::staff("POST /api/admin/athletes/{id}/confirmed-steps"),
        Rule::staff("DELETE /api/admin/confirmed-records/{id}"),
        Rule::staff("DELETE /api/admin/confirmed-steps/{id}"),
    ]
}
