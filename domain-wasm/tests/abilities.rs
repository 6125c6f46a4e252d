//! Who may do what.

use valka_domain::{ability::Ability, account::Role};

#[test]
fn an_admin_has_every_ability_and_an_athlete_none() {
    for ability in Ability::ALL {
        assert_eq!(ability.roles().collect::<Vec<_>>(), [Role::Admin]);
        assert!(Role::Admin.can(*ability) && !Role::User.can(*ability));
    }
}
