//! Where finished uploads are kept: a folder, or an S3 bucket. A name never changes its content.

mod bucket;
mod folder;
pub mod uploads;

use std::path::Path;

pub use bucket::Bucket;
use bytes::Bytes;
pub use folder::Folder;
use futures_util::stream::BoxStream;

use crate::{db::prelude::*, settings::Settings, storage::uploads::is_upload_name};

pub type Content = BoxStream<'static, Result<Bytes>>;

pub struct StoredFile {
    pub name: String,
    pub bytes: u64,
    pub written_at: DateTime<Utc>,
}

pub enum Storage<'a> {
    Folder(Folder<'a>),
    Bucket(Bucket<'a>),
}

impl<'a> Storage<'a> {
    pub fn of(settings: &'a Settings) -> Self {
        match &settings.uploads.s3 {
            Some(s3) => Self::Bucket(Bucket::new(s3, settings.deadlines.job)),
            None => Self::Folder(Folder::of(settings)),
        }
    }

    /// Every upload, and nothing else that may be kept in the same place.
    pub async fn list(&self) -> Result<Vec<StoredFile>> {
        let mut files = match self {
            Self::Folder(folder) => folder.list().await?,
            Self::Bucket(bucket) => bucket.list().await?,
        };
        files.retain(|file| is_upload_name(&file.name));
        Ok(files)
    }

    pub async fn read(&self, name: &str) -> Result<Option<Content>> {
        match self {
            Self::Folder(folder) => folder.read(name).await,
            Self::Bucket(bucket) => bucket.read(name).await,
        }
    }

    /// Keeps `finished`, a file of the uploads folder. Under `name` it is never seen half written.
    async fn keep(&self, finished: &Path, name: &str) -> Result<()> {
        match self {
            Self::Folder(folder) => folder.keep(finished, name).await,
            Self::Bucket(bucket) => bucket.keep(finished, name).await,
        }
    }

    pub async fn delete(&self, name: &str) -> Result<()> {
        match self {
            Self::Folder(folder) => folder.delete(name).await,
            Self::Bucket(bucket) => bucket.delete(name).await,
        }
    }
}
