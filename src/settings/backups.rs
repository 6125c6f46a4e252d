//! The daily backups: how many are kept, and where.

use std::path::{Path, PathBuf};

use loco_rs::{Error, Result};

use super::Variables;

const DEFAULT_KEPT: usize = 7;

pub struct BackupSettings {
    /// With 0, none is made.
    pub kept: usize,
    pub folder: PathBuf,
    /// Whether each is also copied to the uploads' bucket.
    pub to_bucket: bool,
}

impl BackupSettings {
    pub fn read(variables: &Variables, data_dir: &Path) -> Result<Self> {
        let to_bucket = variables.parse("VALKA_BACKUPS_TO_S3")?.unwrap_or(false);
        if to_bucket && variables.text("VALKA_S3_URL").is_none() {
            return Err(Error::string(
                "the setting VALKA_BACKUPS_TO_S3 is wrong: it needs the VALKA_S3_ settings",
            ));
        }
        let kept = variables.number("VALKA_BACKUPS_KEPT", 0..=365)?;
        Ok(Self {
            kept: kept.unwrap_or(DEFAULT_KEPT),
            folder: variables
                .text("VALKA_BACKUPS_DIR")
                .map_or_else(|| data_dir.join("backups"), PathBuf::from),
            to_bucket,
        })
    }
}
