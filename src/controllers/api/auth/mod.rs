//! Getting into an account, and out of it.

mod confirmations;
mod first_admin;
mod limits;
mod logins;
mod mails;
mod passwords;
mod registrations;

use crate::controllers::prelude::Routes;

pub fn routes() -> Routes {
    Routes::new().merge_all(vec![
        confirmations::routes(),
        first_admin::routes(),
        logins::routes(),
        mails::routes(),
        passwords::routes(),
        registrations::routes(),
    ])
}
