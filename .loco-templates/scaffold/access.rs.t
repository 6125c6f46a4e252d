//! The club's [[ plural.snake | replace(from="_", to=" ") ]].

use super::Rule;

pub fn rules() -> Vec<Rule> {
    vec![
        Rule::admins("GET /admin/[[ plural.kebab ]]"),
        Rule::admins("GET /api/admin/[[ plural.kebab ]]"),
        Rule::admins("POST /api/admin/[[ plural.kebab ]]"),
        Rule::admins("GET /api/admin/[[ plural.kebab ]]/{id}"),
        Rule::admins("PUT /api/admin/[[ plural.kebab ]]/{id}"),
        Rule::admins("DELETE /api/admin/[[ plural.kebab ]]/{id}"),
    ]
}
