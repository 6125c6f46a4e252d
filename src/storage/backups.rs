//! Copies of the daily backups, as the objects under `backups/` in the uploads' bucket.

use std::path::Path;

use object_store::path::Path as Key;

use super::{Storage, bucket};
use crate::{
    error::{Error, Result},
    settings::{Settings, uploads::S3Settings},
};

const PREFIX: &str = "backups";

pub fn in_bucket(settings: &Settings) -> Result<Storage> {
    Storage::bucket(s3(settings)?, PREFIX)
}

pub async fn put(settings: &Settings, archive: &Path) -> Result<()> {
    let name = archive.file_name().unwrap_or_default().to_string_lossy();
    let key = Key::from_iter([PREFIX, &name]);
    let part_limit = settings.deadlines.job;
    bucket::put(s3(settings)?, part_limit, archive, key, "application/zip").await
}

fn s3(settings: &Settings) -> Result<&S3Settings> {
    (settings.uploads.s3.as_ref()).ok_or_else(|| Error::internal("no bucket is set"))
}
