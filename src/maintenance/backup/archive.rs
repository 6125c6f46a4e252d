//! Reads a backup, and refuses one that is not whole. Its errors say what is wrong with "it".

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use migration::{Migrator, MigratorTrait};
use sea_orm::DatabaseConnection;
use zip::ZipArchive;

use super::{DATABASE, MANIFEST, Manifest, SECRET, UPLOADS};
use crate::{maintenance::database, storage::uploads::is_upload_name};

const MAX_TEXT_BYTES: u64 = 1024 * 1024;

pub struct Archive {
    zip: ZipArchive<File>,
    pub manifest: Manifest,
    pub secret: String,
    /// The name and the size of each.
    pub uploads: Vec<(String, u64)>,
    /// Unpacked, and brought up to this release's schema.
    pub database: DatabaseConnection,
}

impl Archive {
    /// Reads every entry to its end, which is when its checksum is compared.
    pub async fn verify(path: &Path, scratch: &Path) -> Result<Self, String> {
        let file = File::open(path).map_err(|cause| cause.to_string())?;
        let mut zip =
            ZipArchive::new(file).map_err(|_| "it is not a zip file, or it is cut short")?;
        if zip.index_for_name(MANIFEST).is_none() {
            return Err(format!(
                "it is not a backup of VALKA, since it has no {MANIFEST}"
            ));
        }
        let manifest = Manifest::parse(&text_of(&mut zip, MANIFEST)?)?;
        let uploads = verify_uploads(&mut zip)?;
        if uploads.len() != manifest.uploads {
            return Err(format!(
                "it has {} of its {} uploads",
                uploads.len(),
                manifest.uploads
            ));
        }
        let secret = text_of(&mut zip, SECRET)?;
        let unpacked = scratch.join(DATABASE);
        unpack(&mut zip, DATABASE, &unpacked).map_err(unreadable(DATABASE))?;
        let database = open_database(&unpacked, &manifest).await?;
        Ok(Self {
            zip,
            manifest,
            secret,
            uploads,
            database,
        })
    }

    pub fn upload(&mut self, name: &str) -> io::Result<impl Read + '_> {
        Ok(self.zip.by_name(&format!("{UPLOADS}{name}"))?)
    }
}

/// An entry's name is never used as a path: any but the expected ones is refused.
fn verify_uploads(zip: &mut ZipArchive<File>) -> Result<Vec<(String, u64)>, String> {
    let names = zip.file_names_raw().map(String::from_utf8_lossy);
    let names: Vec<_> = names.map(|name| name.into_owned()).collect();
    let mut uploads = Vec::new();
    for name in names {
        if [MANIFEST, DATABASE, SECRET, UPLOADS].contains(&name.as_str()) {
            continue;
        }
        let upload = name
            .strip_prefix(UPLOADS)
            .filter(|name| is_upload_name(name));
        let upload =
            upload.ok_or_else(|| format!("it holds {name:?}, which is no part of a backup"))?;
        let bytes = copy_entry(zip, &name, &mut io::sink()).map_err(unreadable(&name))?;
        uploads.push((upload.to_owned(), bytes));
    }
    Ok(uploads)
}

async fn open_database(path: &Path, manifest: &Manifest) -> Result<DatabaseConnection, String> {
    let damaged = |cause: String| format!("its database is damaged ({cause})");
    let db = database::open_file(path)
        .await
        .map_err(|cause| damaged(cause.to_string()))?;
    if let Some(fault) = database::damage_in_file(&db).await.into_iter().next() {
        return Err(damaged(fault));
    }
    let applied = database::applied_migrations(&db).await.unwrap_or_default();
    if applied.is_empty() || applied != manifest.migrations {
        return Err("its database is not the one that its manifest describes".to_owned());
    }
    let migrated = Migrator::up(&db, None).await;
    migrated.map_err(|cause| format!("its database cannot be migrated ({cause})"))?;
    // An older release kept these in its backups.
    let discarded = database::discard_short_lived(&db).await;
    discarded.map_err(|cause| damaged(cause.to_string()))?;
    Ok(db)
}

fn text_of(zip: &mut ZipArchive<File>, name: &str) -> Result<String, String> {
    let entry = zip.by_name(name).map_err(io::Error::from);
    let text = entry.and_then(|entry| io::read_to_string(entry.take(MAX_TEXT_BYTES)));
    text.map_err(unreadable(name))
}

fn unpack(zip: &mut ZipArchive<File>, name: &str, path: &Path) -> io::Result<u64> {
    copy_entry(zip, name, &mut File::create(path)?)
}

fn copy_entry(zip: &mut ZipArchive<File>, name: &str, to: &mut impl io::Write) -> io::Result<u64> {
    io::copy(&mut zip.by_name(name)?, to)
}

fn unreadable(name: &str) -> impl Fn(io::Error) -> String {
    move |cause| format!("its entry {name} cannot be unpacked ({cause})")
}
