//! Uploads as the files of one folder, which several machines may share.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use futures_util::{StreamExt, TryStreamExt};
use tokio::fs;
use tokio_util::io::ReaderStream;

use super::{Content, StoredFile, uploads::storage_error};
use crate::{db::prelude::*, settings::Settings};

pub(super) const CHUNK_BYTES: usize = 256 * 1024;

pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    pub fn of(settings: &'a Settings) -> Self {
        Self(&settings.uploads.folder)
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Creates the folder, and proves that a file can be written in it.
    pub fn prepare(&self) -> io::Result<()> {
        std::fs::create_dir_all(self.0)?;
        tempfile::tempfile_in(self.0).map(drop)
    }

    pub async fn list(&self) -> Result<Vec<StoredFile>> {
        let mut files = Vec::new();
        let Some(mut entries) = self.if_there(fs::read_dir(self.0).await)? else {
            return Ok(files);
        };
        while let Some(entry) = entries.next_entry().await.map_err(Error::internal)? {
            // A file that was arriving may have been renamed since it was listed.
            if let Some(about) = self.if_there(fs::metadata(entry.path()).await)? {
                files.push(StoredFile {
                    name: entry.file_name().to_string_lossy().into_owned(),
                    bytes: about.len(),
                    written_at: about.modified().map_err(Error::internal)?.into(),
                });
            }
        }
        Ok(files)
    }

    pub(super) async fn read(&self, name: &str) -> Result<Option<Content>> {
        let file = self.if_there(fs::File::open(self.path_of(name)).await)?;
        Ok(file.map(|file| {
            let chunks = ReaderStream::with_capacity(file, CHUNK_BYTES);
            chunks.map_err(Error::internal).boxed()
        }))
    }

    pub(super) async fn keep(&self, finished: &Path, name: &str) -> Result<()> {
        let renamed = fs::rename(finished, self.path_of(name)).await;
        renamed.map_err(storage_error)
    }

    pub async fn delete(&self, name: &str) -> Result<()> {
        self.if_there(fs::remove_file(self.path_of(name)).await)?;
        Ok(())
    }

    fn if_there<T>(&self, outcome: io::Result<T>) -> Result<Option<T>> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::Internal(format!("{}: {cause}", self.0.display()))),
        }
    }
}
