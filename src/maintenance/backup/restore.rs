//! Puts a backup in the place of what is there, having saved that first.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use sea_orm::TransactionTrait;

use super::{Manifest, archive::Archive, dated_path, save, scratch_folder};
use crate::{
    maintenance::database,
    models::{members, prelude::*},
    settings::{Settings, secret},
    storage::{Storage, uploads},
};
use migration::{Migrator, MigratorTrait};

pub struct Restored {
    pub manifest: Manifest,
    /// The backup of what was replaced, unless the database was empty.
    pub previous: Option<PathBuf>,
}

/// It closes the context's database, so nothing can follow it in this process.
pub async fn restore(ctx: &AppContext, path: &Path, replaces_members: bool) -> Result<Restored> {
    let settings = ctx.settings();
    let scratch = scratch_folder(&settings)?;
    let archive = Archive::verify(path, scratch.path()).await;
    let mut archive = archive.map_err(|cause| {
        Error::Internal(format!(
            "Cannot restore {}: {cause}. Nothing was changed.",
            path.display()
        ))
    })?;

    let db = database::connect_exclusively(ctx).await?;
    let previous = set_aside(ctx, &db, replaces_members).await?;
    put_uploads_back(&settings, &mut archive).await?;
    // Those two steps can be long, and PostgreSQL lets a server in meanwhile.
    database::ensure_exclusive(&db).await?;
    replace_database(&archive.database, &db)
        .await
        .map_err(|cause| Error::Internal(format!("{cause}. The database is as it was.")))?;
    db.close().await?;
    secret::replace(&settings.data_dir, &archive.secret)
        .map_err(|cause| Error::Internal(format!("All was restored but the secret: {cause}")))?;
    Ok(Restored {
        manifest: archive.manifest,
        previous,
    })
}

async fn set_aside(
    ctx: &AppContext,
    db: &DatabaseConnection,
    replaces_members: bool,
) -> Result<Option<PathBuf>> {
    if database::applied_migrations(db).await?.is_empty() {
        database::ensure_no_rows(db).await?;
        return Ok(None);
    }
    let members = members::Entity::find()
        .select_only()
        .column(members::Column::Id)
        .count(db)
        .await?;
    if members > 0 && !replaces_members {
        return Err(Error::Internal(format!(
            "The database has members ({members}). To replace them, add force:true; what is there is backed up first."
        )));
    }
    let path = dated_path(ctx, &ctx.settings().data_dir, "before-restore");
    save(ctx, db, &path).await.map_err(|cause| {
        Error::Internal(format!(
            "Nothing was restored, because what is there cannot be backed up. {cause}"
        ))
    })?;
    Ok(Some(path))
}

/// It only adds, so the present database keeps its files if the restore goes no further.
async fn put_uploads_back(settings: &Settings, archive: &mut Archive) -> Result<()> {
    let stored = Storage::of(settings)?.list().await?;
    let whole: HashSet<_> = stored
        .into_iter()
        .map(|file| (file.name, file.bytes))
        .collect();
    for upload in std::mem::take(&mut archive.uploads) {
        if !whole.contains(&upload) {
            let (name, _) = upload;
            let content = archive.upload(&name).map_err(Error::internal)?;
            uploads::put_back(settings, &name, content).await?;
        }
    }
    Ok(())
}

async fn replace_database(backup: &DatabaseConnection, db: &DatabaseConnection) -> Result<()> {
    if database::is_sqlite(db) {
        // A row that had lost its parent comes back as it was, for `check_integrity` to find.
        db.execute_unprepared("PRAGMA foreign_keys = OFF").await?;
    }
    let (from, to) = (database::begin_snapshot(backup).await?, db.begin().await?);
    Migrator::up(&to, None).await?;
    database::replace_rows(&from, &to).await?;
    Ok(to.commit().await?)
}
