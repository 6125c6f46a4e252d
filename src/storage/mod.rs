//! Where finished uploads are kept: a folder, or an S3 bucket. A name never changes its content.

pub mod backups;
mod bucket;
pub mod uploads;

use std::{io, path::Path, sync::Arc};

pub use bucket::Bucket;
use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};
use object_store::{ObjectStore, ObjectStoreExt, local::LocalFileSystem, path::Path as Key};

use crate::{
    db::prelude::*,
    settings::{Settings, uploads::S3Settings},
};

pub type Content = BoxStream<'static, Result<Bytes>>;

pub struct StoredFile {
    pub name: String,
    pub bytes: u64,
    pub written_at: DateTime<Utc>,
}

pub struct Storage {
    store: Arc<dyn ObjectStore>,
    prefix: Key,
    failure: fn(object_store::Error) -> Error,
}

impl Storage {
    pub fn of(settings: &Settings) -> Result<Self> {
        match &settings.uploads.s3 {
            Some(s3) => Self::bucket(s3, bucket::PREFIX),
            None => Self::folder(settings),
        }
    }

    fn bucket(s3: &S3Settings, prefix: &str) -> Result<Self> {
        Ok(Self {
            store: Arc::new(Bucket::new(s3)?.store),
            prefix: prefix.into(),
            failure: bucket::failure,
        })
    }

    /// With a bucket, the folder holds a file only while that is arriving.
    pub fn folder(settings: &Settings) -> Result<Self> {
        let folder = &settings.uploads.folder;
        std::fs::create_dir_all(folder).map_err(uploads::storage_error)?;
        Ok(Self {
            store: Arc::new(LocalFileSystem::new_with_prefix(folder).map_err(Error::internal)?),
            prefix: Key::default(),
            failure: Error::internal,
        })
    }

    /// Every upload, and nothing else that may be kept in the same place.
    pub async fn list(&self) -> Result<Vec<StoredFile>> {
        let mut files = self.list_everything().await?;
        files.retain(|file| uploads::is_upload_name(&file.name));
        Ok(files)
    }

    pub async fn list_everything(&self) -> Result<Vec<StoredFile>> {
        let listing = self.store.list_with_delimiter(Some(&self.prefix)).await;
        let objects = listing.map_err(self.failure)?.objects.into_iter();
        let files = objects.map(|object| StoredFile {
            name: object.location.filename().unwrap_or_default().to_owned(),
            bytes: object.size,
            written_at: object.last_modified,
        });
        Ok(files.collect())
    }

    pub async fn read(&self, name: &str) -> Result<Option<Content>> {
        let found = self.unless_missing(self.store.get(&self.key(name)).await)?;
        Ok(found.map(|file| file.into_stream().map_err(self.failure).boxed()))
    }

    pub async fn delete(&self, name: &str) -> Result<()> {
        self.unless_missing(self.store.delete(&self.key(name)).await)?;
        Ok(())
    }

    fn key(&self, name: &str) -> Key {
        self.prefix.clone().join(name)
    }

    fn unless_missing<T>(&self, outcome: object_store::Result<T>) -> Result<Option<T>> {
        match outcome {
            Err(object_store::Error::NotFound { .. }) => Ok(None),
            other => other.map(Some).map_err(self.failure),
        }
    }
}

/// Creates the uploads folder, and proves that a file can be written in it.
pub fn prepare_folder(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder).map(drop)
}

/// Keeps `finished`, a file of the uploads folder. Under `name` it is never seen half written.
async fn keep(settings: &Settings, finished: &Path, name: &str) -> Result<()> {
    if let Some(s3) = &settings.uploads.s3 {
        let media_type = uploads::media_type(name).unwrap_or_default();
        let key = bucket::key_of(name);
        return bucket::put(s3, settings.deadlines.job, finished, key, media_type).await;
    }
    let renamed = tokio::fs::rename(finished, settings.uploads.folder.join(name)).await;
    renamed.map_err(uploads::storage_error)
}
