//! Writes a backup. The file has its name only once it is whole and on disk.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Write},
    path::Path,
};

use futures_util::TryStreamExt;
use loco_rs::app::AppContext;
use sea_orm::DatabaseConnection;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{DATABASE, MANIFEST, Manifest, SECRET, UNFINISHED, UPLOADS, scratch_folder};
use crate::{
    context::ContextExt,
    error::{Error, Result},
    maintenance::database,
    storage::Storage,
};

/// A database of repeated texts shrinks nearly as much at this level, in far less time.
const QUICK: Option<i64> = Some(2);

/// It never replaces a file, and only its owner can read the new one.
pub async fn save(ctx: &AppContext, db: &DatabaseConnection, path: &Path) -> Result<Manifest> {
    let cannot_write =
        |cause: &dyn Display| Error::Internal(format!("Cannot write {}: {cause}", path.display()));
    if path.exists() {
        return Err(cannot_write(&"it already exists"));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    let unfinished = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .suffix(".part")
        .tempfile_in(folder);
    let unfinished = unfinished.map_err(|cause| cannot_write(&cause.kind()))?;

    let scratch = scratch_folder(&ctx.settings())?;
    let snapshot = scratch.path().join(DATABASE);
    // Before the uploads are listed, so that every file that it names is among them.
    let migrations = database::save_as_file(db, &snapshot).await?;
    let copy = database::open_file(&snapshot).await?;
    database::discard_short_lived(&copy).await?;
    copy.close().await?;
    let written = write_archive(ctx, unfinished.as_file(), &snapshot, migrations).await;
    let manifest = written.map_err(|cause| cannot_write(&cause))?;

    unfinished
        .persist_noclobber(path)
        .map_err(|cause| cannot_write(&cause.error))?;
    // The new name outlives a power cut. Not every system can do this to a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(manifest)
}

async fn write_archive(
    ctx: &AppContext,
    file: &File,
    snapshot: &Path,
    migrations: Vec<String>,
) -> io::Result<Manifest> {
    let (settings, now) = (ctx.settings(), ctx.now());
    let entry = SimpleFileOptions::default()
        .large_file(true)
        .unix_permissions(0o600);
    let deflated = entry
        .compression_method(CompressionMethod::Deflated)
        .compression_level(QUICK);
    // Videos and pictures are compressed already.
    let stored = entry.compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(file);

    zip.start_file(DATABASE, deflated)?;
    io::copy(&mut File::open(snapshot)?, &mut zip)?;
    zip.start_file(SECRET, stored)?;
    zip.write_all(settings.secret.as_bytes())?;

    let (storage, mut uploads) = (Storage::of(&settings).map_err(io::Error::other)?, 0);
    for upload in storage.list().await.map_err(io::Error::other)? {
        // One that nothing used may have been pruned since it was listed.
        if let Some(mut content) = storage.read(&upload.name).await.map_err(io::Error::other)? {
            zip.start_file(format!("{UPLOADS}{}", upload.name), stored)?;
            while let Some(chunk) = content.try_next().await.map_err(io::Error::other)? {
                zip.write_all(&chunk)?;
            }
            uploads += 1;
        }
    }

    let manifest = Manifest::new(now, migrations, uploads);
    zip.start_file(MANIFEST, stored)?;
    serde_json::to_writer_pretty(&mut zip, &manifest)?;
    zip.finish()?.sync_all()?;
    Ok(manifest)
}
