//! Each member's own notifications and settings.

use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    FOR_MEMBERS.iter().copied().map(Rule::members).collect()
}

const FOR_MEMBERS: &[&str] = &[
    "GET /notifications",
    "GET /notifications/settings",
    "GET /notifications/{id}",
    "GET /api/notifications",
    "PUT /api/notifications/reading",
    "GET /api/me/notification-settings",
    "PATCH /api/me/notification-settings",
];
