//! A file on its way in. It leaves nothing behind unless it is kept.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use futures_util::{Stream, StreamExt};
use tokio::{fs, io::AsyncWriteExt, time::timeout};

use super::storage_error;
use crate::db::prelude::*;

/// Enough to tell one format from another.
const HEAD_BYTES: usize = 64;
const MAX_SILENCE: Duration = Duration::from_secs(60);
pub const UNFINISHED: &str = ".part";

pub(super) struct Incoming {
    path: PathBuf,
    head: Vec<u8>,
}

impl Incoming {
    fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(format!("{}{UNFINISHED}", Uuid::new_v4())),
            head: Vec::new(),
        }
    }

    /// It blocks, so it is for tasks only.
    pub fn copy(folder: &Path, mut content: impl Read) -> io::Result<Self> {
        std::fs::create_dir_all(folder)?;
        let incoming = Self::new(folder);
        let mut file = std::fs::File::create(&incoming.path)?;
        io::copy(&mut content, &mut file)?;
        file.sync_all()?;
        Ok(incoming)
    }

    pub async fn receive<B: AsRef<[u8]>, E>(
        folder: &Path,
        mut body: impl Stream<Item = Result<B, E>> + Unpin,
        max_bytes: u64,
        too_large: Error,
    ) -> Result<Self> {
        fs::create_dir_all(folder).await.map_err(storage_error)?;
        let mut incoming = Self::new(folder);
        let mut file = fs::File::create(&incoming.path)
            .await
            .map_err(storage_error)?;
        let mut received = 0;
        while let Some(chunk) = timeout(MAX_SILENCE, body.next())
            .await
            .map_err(|_| cut_short())?
        {
            let chunk = chunk.map_err(|_| cut_short())?;
            let bytes = chunk.as_ref();
            received += bytes.len() as u64;
            if received > max_bytes {
                return Err(too_large);
            }
            incoming
                .head
                .extend(bytes.iter().take(HEAD_BYTES - incoming.head.len()));
            file.write_all(bytes).await.map_err(storage_error)?;
        }
        if received == 0 {
            return Err(Error::invalid("file", "El archivo está vacío."));
        }
        file.flush().await.map_err(storage_error)?;
        file.sync_all().await.map_err(storage_error)?;
        Ok(incoming)
    }

    pub fn head(&self) -> &[u8] {
        &self.head
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// Also runs when the request is dropped because the admin cancelled it.
impl Drop for Incoming {
    fn drop(&mut self) {
        // A file kept in the folder is no longer at this path.
        let _ = std::fs::remove_file(&self.path);
    }
}

fn cut_short() -> Error {
    Error::BadRequest("El archivo llegó incompleto. Intentá de nuevo.".to_owned())
}
