//! The members' side of classes.

use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![
        Rule::members("GET /classes"),
        Rule::members("GET /classes/{id}"),
        Rule::members("GET /api/classes"),
        Rule::members("GET /api/next-classes"),
        Rule::members("GET /api/classes/{id}"),
        Rule::members("PUT /api/classes/{id}/booking"),
        Rule::members("DELETE /api/classes/{id}/booking"),
    ]
}
