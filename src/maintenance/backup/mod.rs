//! A whole club in one zip file, which restores to SQLite or PostgreSQL and to any storage.
//!
//! Files are read and written with blocking calls, so this is for a task or a thread of its own.

mod archive;
pub mod daily;
mod manifest;
mod restore;
mod save;

use std::path::{Path, PathBuf};

use loco_rs::app::AppContext;
pub use manifest::Manifest;
pub use restore::{Restored, restore};
pub use save::save;
use tempfile::TempDir;

use crate::{
    context::ContextExt,
    error::{Error, Result},
    settings::Settings,
};

/// The entries of an archive.
const MANIFEST: &str = "manifest.json";
const DATABASE: &str = "valka.sqlite";
const SECRET: &str = "secret";
const UPLOADS: &str = "uploads/";

/// How the names of working files begin.
const SCRATCH: &str = "scratch-";
const UNFINISHED: &str = ".valka-";
const TIME_IN_NAME: &str = "%Y%m%dT%H%M%S%.3fZ";

/// A name in `folder` that sorts by time.
pub fn dated_path(ctx: &AppContext, folder: &Path, label: &str) -> PathBuf {
    folder.join(format!("{label}-{}.zip", ctx.now().format(TIME_IN_NAME)))
}

/// In the data folder, because the system's temporary one is often memory.
fn scratch_folder(settings: &Settings) -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder = builder.prefix(SCRATCH).tempdir_in(&settings.data_dir);
    folder.map_err(|cause| Error::Internal(format!("Cannot write in the data folder: {cause}")))
}
