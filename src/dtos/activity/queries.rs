//! The query strings of the admin's lists. A blank parameter counts as not given.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    error::{Error, Result},
    models::members::Member,
    queries::activity::ActivityFilter,
};

const BAD_DATE: &str = "La fecha debe tener la forma AAAA-MM-DD.";

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ActivityQuery {
    program_id: String,
    /// Part of a name, or the start of an e-mail address.
    member: String,
    /// The first day, as `YYYY-MM-DD`.
    from: String,
    /// The last day, as `YYYY-MM-DD`.
    to: String,
    /// From 1.
    page: String,
}

impl ActivityQuery {
    /// Days are the admin's own.
    pub fn filter(&self, admin: &Member) -> Result<ActivityFilter> {
        ActivityFilter::new(
            optional(&self.program_id, "program_id", "El programa no es válido.")?,
            &self.member,
            optional(&self.from, "from", BAD_DATE)?,
            optional(&self.to, "to", BAD_DATE)?,
            admin.zone(),
        )
    }

    pub fn page(&self) -> Result<u64> {
        page(&self.page)
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MemberQuery {
    pub q: String,
    /// From 1.
    page: String,
}

impl MemberQuery {
    pub fn page(&self) -> Result<u64> {
        page(&self.page)
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PageQuery {
    /// From 1.
    page: String,
}

impl PageQuery {
    pub fn page(&self) -> Result<u64> {
        page(&self.page)
    }
}

fn page(text: &str) -> Result<u64> {
    Ok(optional(text, "page", "La página debe ser un número entero.")?.unwrap_or(1))
}

fn optional<T: FromStr>(text: &str, field: &str, message: &str) -> Result<Option<T>> {
    let given = Some(text.trim()).filter(|text| !text.is_empty());
    given
        .map(|text| text.parse().map_err(|_| Error::invalid(field, message)))
        .transpose()
}
