use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![
        Rule::staff("GET /admin/classes"),
        Rule::staff("GET /api/admin/classes"),
        Rule::staff("POST /api/admin/classes"),
        Rule::staff("PUT /api/admin/classes/{id}"),
        Rule::staff("DELETE /api/admin/classes/{id}"),
        Rule::staff("POST /api/admin/classes/{id}/cancellation"),
        Rule::staff("DELETE /api/admin/classes/{id}/cancellation"),
        Rule::staff("GET /api/admin/next-classes"),
        Rule::staff("GET /api/admin/class-choices"),
        Rule::staff("POST /api/admin/weekly-classes"),
        Rule::staff("PUT /api/admin/weekly-classes/{id}"),
        Rule::staff("POST /api/admin/weekly-classes/{id}/cancellation"),
        Rule::staff("DELETE /api/admin/weekly-classes/{id}/cancellation"),
    ]
}
