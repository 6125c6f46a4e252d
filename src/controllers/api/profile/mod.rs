//! A member's profile, and everything on it that is theirs to change.

mod account;
mod avatar;
mod credentials;
mod export;
mod history;
mod objectives;
mod profiles;
mod records;

use crate::controllers::prelude::Routes;

pub fn routes() -> Routes {
    Routes::new().merge_all(vec![
        account::routes(),
        avatar::routes(),
        credentials::routes(),
        export::routes(),
        history::routes(),
        objectives::routes(),
        profiles::routes(),
        records::routes(),
    ])
}
