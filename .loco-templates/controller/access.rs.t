//! The routes under `[[ root ]]`.

use super::Rule;

pub fn rules() -> Vec<Rule> {
    vec![
        [% for action in actions %]
        Rule::[% if guard.ability %]admins[% else %]members[% endif %]("[[ action.verb | upper ]] [[ action.path ]]"),
        [% endfor %]
    ]
}
