//! Accounts, and the routes that monitors ask.

use super::Rule;

pub fn rules() -> Vec<Rule> {
    vec![
        Rule::public("GET /_ping"),
        Rule::public("GET /_health"),
        Rule::public("GET /_readiness"),
        Rule::admins("GET /metrics"),
        Rule::public("GET /confirm"),
        Rule::public("GET /reset-password"),
        Rule::public("GET /first-admin"),
        Rule::public("POST /api/auth/register"),
        Rule::public("POST /api/auth/login"),
        Rule::public("POST /api/auth/logout"),
        Rule::public("POST /api/auth/confirmations"),
        Rule::public("POST /api/auth/confirmation-mails"),
        Rule::public("POST /api/auth/password-resets"),
        Rule::public("PUT /api/auth/password"),
        Rule::public("POST /api/auth/first-admin"),
        Rule::members("GET /api/me"),
        Rule::members("PATCH /api/me"),
    ]
}
