//! Reads one setting at a time, and names it when it is wrong.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, str::FromStr};

use loco_rs::{Error, Result};
use serde::{Deserialize, Serialize};
use url::Url;

const UNPREFIXED: [&str; 4] = ["PORT", "DATABASE_URL", "REDIS_URL", "SMTP_URL"];

#[derive(Default, Clone, Serialize, Deserialize)]
pub struct Variables(pub BTreeMap<String, String>);

impl Variables {
    pub fn from_environment() -> Self {
        let readable = std::env::vars_os().filter_map(|(name, value)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        });
        let ours = readable
            .filter(|(name, _)| name.starts_with("VALKA_") || UNPREFIXED.contains(&name.as_str()));
        Self(ours.collect())
    }

    /// A blank variable counts as unset.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(|value| value.trim())
            .filter(|value| !value.is_empty())
    }

    /// The message leaves the value out, since it may hold a password.
    pub fn read<T, E: Display>(
        &self,
        name: &str,
        reader: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let value = self.text(name).map(reader).transpose();
        value.map_err(|cause| Error::Message(format!("the setting {name} is wrong: {cause}")))
    }

    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.read(name, str::parse)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>> {
        self.read(name, |text| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                format!(
                    "expected a number from {} to {}",
                    range.start(),
                    range.end()
                )
            })
        })
    }
}

pub(super) fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("expected an address that begins with http:// or https://")
}
