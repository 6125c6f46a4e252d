//! Friends' activity. `tests/community/activity/` shows who may applaud what.

use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![
        Rule::members("GET /friends/activity"),
        Rule::members("GET /api/friends-activity"),
        Rule::members("PUT /api/friends-activity/{key}/applause"),
        Rule::members("DELETE /api/friends-activity/{key}/applause"),
        Rule::members("GET /api/me/activity-sharing"),
        Rule::members("PUT /api/me/activity-sharing"),
    ]
}
