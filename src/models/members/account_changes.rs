//! What members may change about their own account.

use chrono_tz::Tz;
use valka_domain::{account, profile, validation::FieldErrors};

use super::{ActiveModel, lock, search_name};
use crate::{db::constraints::field_taken, models::prelude::*};

/// As typed. What is `None` stays as it is.
pub struct Changes {
    pub display_name: Option<String>,
    pub username: Option<String>,
    pub is_private: Option<bool>,
    pub time_zone: Option<String>,
}

impl Member {
    pub async fn change(&self, tx: &Transaction, changes: Changes) -> Result<Member> {
        let current = lock(tx, self.id).await?;
        let mut errors = FieldErrors::default();
        let name = changes.display_name.unwrap_or(current.display_name);
        let name = errors.check("display_name", account::display_name(&name));
        let username = changes.username.or(current.username).unwrap_or_default();
        let username = errors.check("username", profile::username(&username));
        let zone = (changes.time_zone.as_ref().unwrap_or(&current.time_zone)).parse::<Tz>();
        let zone = errors.check(
            "time_zone",
            zone.map_err(|_| "No conocemos esa zona horaria.".to_owned()),
        );
        let (name, username, zone) = errors.finish(|| Some((name?, username?, zone?)))?;
        let changed = ActiveModel {
            id: Set(self.id),
            search_name: Set(search_name(&name, username.as_deref())),
            username: Set(username),
            display_name: Set(name),
            is_private: Set(changes.is_private.unwrap_or(current.is_private)),
            time_zone: Set(zone.name().to_owned()),
            ..Default::default()
        };
        let changed = changed.update(tx).await.map_err(|cause| {
            field_taken(cause, "username", "Ese nombre de usuario ya está en uso.")
        })?;
        if changed.time_zone != current.time_zone {
            changed.move_reminder(tx).await?;
        }
        Ok(changed)
    }
}
