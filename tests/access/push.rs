//! A subscription is found by its caller's login, so nobody can name another's.

use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![
        Rule::members("GET /api/push-key"),
        Rule::members("PUT /api/me/push-subscription"),
        Rule::members("DELETE /api/me/push-subscription"),
    ]
}
