//! Class mode, and who attended.

use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![
        Rule::members("GET /api/history/attendances"),
        Rule::staff("GET /admin/classes/{id}/mode"),
        Rule::staff("GET /api/admin/classes/{id}/roll"),
        Rule::staff("PUT /api/admin/classes/{id}/roll"),
        Rule::staff("GET /api/admin/classes/{id}/walk-ins"),
        Rule::staff("GET /api/admin/athletes/{id}/attendances"),
    ]
}
