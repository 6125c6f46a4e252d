//! What an archive says of itself.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::maintenance::database;

/// Raised when an older release could no longer read the archive rightly.
const FORMAT_VERSION: u64 = 1;
const APP: &str = "valka";

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    app: String,
    format_version: u64,
    pub app_version: String,
    pub created_at: DateTime<Utc>,
    pub migrations: Vec<String>,
    pub uploads: usize,
}

impl Manifest {
    pub(super) fn new(created_at: DateTime<Utc>, migrations: Vec<String>, uploads: usize) -> Self {
        Self {
            app: APP.to_owned(),
            format_version: FORMAT_VERSION,
            app_version: env!("CARGO_PKG_VERSION").to_owned(),
            created_at,
            migrations,
            uploads,
        }
    }

    /// The error says why this release cannot restore the archive.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let damaged = |cause: serde_json::Error| format!("its manifest is damaged ({cause})");
        let json: Value = serde_json::from_str(text).map_err(damaged)?;
        if json["app"] != APP {
            return Err("it is not a backup of VALKA".to_owned());
        }
        let newer = format!(
            "it comes from a newer release ({}), so upgrade VALKA first",
            json["app_version"].as_str().unwrap_or("unknown")
        );
        if json["format_version"].as_u64() > Some(FORMAT_VERSION) {
            return Err(newer);
        }
        let manifest: Self = serde_json::from_value(json).map_err(damaged)?;
        let known = database::known_migrations();
        if manifest.migrations.iter().any(|name| !known.contains(name)) {
            return Err(newer);
        }
        Ok(manifest)
    }
}
