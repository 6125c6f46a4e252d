//! The club's details: what admins saved, under what the server's settings fix.

mod editing;
mod icons;

use std::{ops::Deref, sync::Arc};

use chrono_tz::Tz;
pub use editing::{ClubEdit, update};
pub use icons::Icon;
use url::form_urlencoded;
use valka_domain::{
    club::{ClubDetails, ClubField, DEFAULT_NAME, DEFAULT_TOWN, international_digits},
    text::fold,
};

use super::{members::DEFAULT_TIME_ZONE, prelude::*};
use crate::{
    assistant::ClubFacts,
    db::{
        cache::{self, Cached},
        cache_versions::CacheVersions,
    },
    settings::Settings,
};

const ONLY_ROW: i32 = 1;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "club_details")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: i32,
    pub details: Document<ClubDetails>,
    pub is_described: bool,
}

impl ActiveModelBehavior for ActiveModel {}

/// The details in force.
pub struct Club {
    details: ClubDetails,
    is_described: bool,
}

impl Deref for Club {
    type Target = ClubDetails;

    fn deref(&self) -> &ClubDetails {
        &self.details
    }
}

#[derive(Clone)]
struct Known(Arc<Club>);

impl Cached for Known {
    type Key = ();
    const CAPACITY: u64 = 16;
}

/// Call it before beginning a transaction.
pub async fn current(ctx: &AppContext) -> Result<Arc<Club>> {
    at(ctx, ctx.cache_versions().await?).await
}

/// For a request that has already read the versions.
pub async fn at(ctx: &AppContext, versions: CacheVersions) -> Result<Arc<Club>> {
    let known = cache::fetch(ctx, versions.club, (), || async {
        let row = Entity::find_by_id(ONLY_ROW).one(&ctx.db).await?;
        Ok(Known(Arc::new(Club::new(row, &ctx.settings()))))
    });
    Ok(known.await?.0)
}

/// As this process last read it, for what must not wait for the database.
pub fn last_known(ctx: &AppContext) -> Arc<Club> {
    let unread = || Arc::new(Club::new(None, &ctx.settings()));
    cache::last::<Known>(ctx, &()).map_or_else(unread, |known| known.0)
}

impl Club {
    fn new(row: Option<Model>, settings: &Settings) -> Self {
        let is_a_rule = |field| matches!(field, ClubField::MinimumAge | ClubField::EmergencyNumber);
        let is_described = row.as_ref().is_some_and(|row| row.is_described)
            || (settings.club.fixed.iter()).any(|(field, _)| !is_a_rule(*field));
        let saved = row.map(|row| row.details.0).unwrap_or_default();
        Self {
            details: settings.club.laid_over(saved),
            is_described,
        }
    }

    /// Whether an admin or the settings have said who or where it is.
    pub fn is_described(&self) -> bool {
        self.is_described
    }

    pub fn zone(&self) -> Tz {
        self.time_zone.parse().unwrap_or(DEFAULT_TIME_ZONE)
    }

    /// The club's calendar day at an instant.
    pub fn date_at(&self, instant: DateTime<Utc>) -> NaiveDate {
        instant.with_timezone(&self.zone()).date_naive()
    }

    /// A new member's zone: the one that their browser reported, if it is known here.
    pub fn zone_for(&self, reported: Option<&str>) -> Tz {
        let known = reported.and_then(|name| name.parse().ok());
        known.unwrap_or_else(|| self.zone())
    }

    /// Only that club gives its name to the points, and has VALKA's pictures.
    pub fn is_valka(&self) -> bool {
        self.name == DEFAULT_NAME
    }

    pub fn is_in_durazno(&self) -> bool {
        fold(&self.town) == fold(DEFAULT_TOWN)
    }

    /// The page about the group.
    pub fn path(&self) -> &'static str {
        if self.is_in_durazno() {
            "/calistenia-durazno"
        } else {
            "/el-club"
        }
    }

    /// The guide for beginners.
    pub fn guide_path(&self) -> &'static str {
        if self.is_in_durazno() {
            "/calistenia-uruguay"
        } else {
            "/guia-de-calistenia"
        }
    }

    pub fn facts(&self) -> ClubFacts {
        ClubFacts {
            details: self.details.clone(),
            path: self.path(),
        }
    }

    /// Opens a chat with the club, with a greeting already typed.
    pub fn whatsapp_url(&self) -> Option<String> {
        let digits = international_digits(self.phone.as_ref()?)?;
        let greeting = format!(
            "¡Hola! Quiero empezar a entrenar calistenia con {}.",
            self.name
        );
        let greeting: String = form_urlencoded::byte_serialize(greeting.as_bytes()).collect();
        Some(format!(
            "https://wa.me/{digits}?text={}",
            greeting.replace('+', "%20")
        ))
    }

    /// What the site already shows to anyone, a line each, and so needs no redaction.
    pub fn public_contacts(&self) -> String {
        let whatsapp_url = self.whatsapp_url();
        let contacts = [&self.phone, &whatsapp_url, &self.email, &self.address];
        let lines = contacts
            .into_iter()
            .flatten()
            .chain([&self.emergency_number]);
        lines.map(String::as_str).collect::<Vec<_>>().join("\n")
    }
}
