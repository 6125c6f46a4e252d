//! The backup that the server makes by itself: each night, verified, and the oldest deleted.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{archive::Archive, dated_path, save, scratch_folder};
use crate::{
    maintenance::database,
    models::{
        club,
        daily_backups::{self, Failure, Outcome},
        members,
        prelude::*,
    },
    settings::Settings,
    storage::{Storage, backups},
};

const LABEL: &str = "daily";
/// In the club's zone, when nobody trains.
const HOUR: i64 = 4;
/// What a backup leaves free, so that it never stops the club from writing.
const SPARE_BYTES: u64 = 200 * 1024 * 1024;
/// Working files that are this old belong to a backup that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// A failure is recorded for the admins, and tried again in the next hour.
pub async fn run_if_due(ctx: &AppContext) -> Result<()> {
    let mut outcome = Outcome::last(&ctx.db).await?;
    let needs_archive = is_due(ctx, &outcome).await?;
    if !needs_archive && outcome.failure != Some(Failure::NotCopied) {
        return Ok(());
    }
    let tx = ctx.begin().await?;
    let is_ours = daily_backups::claim_try(&tx).await?;
    tx.commit().await?;
    if !is_ours {
        return Ok(());
    }

    let result = async {
        if needs_archive {
            let began_at = ctx.now();
            make(ctx).await?;
            outcome.made_at = Some(began_at);
        }
        let copied = copy_newest_to_bucket(&ctx.settings()).await;
        copied.map_err(logged(Failure::NotCopied))
    };
    outcome.failure = result.await.err();
    let tx = ctx.begin().await?;
    outcome.save(&tx).await?;
    tx.commit().await
}

async fn is_due(ctx: &AppContext, outcome: &Outcome) -> Result<bool> {
    let Some(made_at) = outcome.made_at else {
        // An empty club has nothing to lose, and must not push out the archives of a lost one.
        return Ok(members::Entity::find().one(&ctx.db).await?.is_some());
    };
    let zone = club::current(ctx).await?.zone();
    let day_of = |instant: DateTime<Utc>| {
        (instant.with_timezone(&zone).naive_local() - TimeDelta::hours(HOUR)).date()
    };
    Ok(day_of(made_at) != day_of(ctx.now()))
}

async fn make(ctx: &AppContext) -> Result<(), Failure> {
    let settings = ctx.settings();
    let folder = &settings.backups.folder;
    let not_written = logged(Failure::NotWritten);
    prepare(&settings).map_err(|cause| not_written(Error::internal(cause)))?;
    if !has_room(ctx).await.map_err(&not_written)? {
        return Err(logged(Failure::NoRoom)(Error::internal("the disk is full")));
    }
    let path = dated_path(ctx, folder, LABEL);
    save(ctx, &ctx.db, &path).await.map_err(&not_written)?;
    if let Err(cause) = verify(&settings, &path).await {
        // It must not be taken for a good one, nor push one out.
        fs::remove_file(&path).ok();
        return Err(not_written(cause));
    }
    tracing::info!(path = %path.display(), "made the daily backup");
    // Not a failure, or each hour would add another archive until the disk was full.
    let archives = newest_first(folder).map_err(&not_written)?;
    for old in archives.iter().skip(settings.backups.kept) {
        if let Err(cause) = fs::remove_file(old) {
            tracing::error!(%cause, path = %old.display(), "cannot delete an old backup");
        }
    }
    Ok(())
}

fn prepare(settings: &Settings) -> std::io::Result<()> {
    let folder = &settings.backups.folder;
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)?.chain(fs::read_dir(&settings.data_dir)?) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let age = entry.metadata().and_then(|file| file.modified());
        if !age.is_ok_and(|time| time.elapsed().unwrap_or_default() > ABANDONED_AFTER) {
            continue;
        }
        // The archives' folder may be shared, and a backup makes no scratch folder there.
        if name.starts_with(super::SCRATCH) && entry.path() == settings.data_dir.join(&name) {
            fs::remove_dir_all(entry.path())?;
        } else if name.starts_with(super::UNFINISHED) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// The data folder holds a copy of the database meanwhile, and may be on the archives' disk.
async fn has_room(ctx: &AppContext) -> Result<bool> {
    let settings = ctx.settings();
    let rows = database::bytes(&ctx.db).await?;
    let uploads = Storage::of(&settings)?.list().await?;
    let archive = rows + uploads.iter().map(|file| file.bytes).sum::<u64>();
    let free = |folder| fs4::available_space(folder).map_err(Error::internal);
    Ok(free(&settings.data_dir)? > rows + SPARE_BYTES
        && free(&settings.backups.folder)? > archive + rows + SPARE_BYTES)
}

/// With the same checks as a restore.
async fn verify(settings: &Settings, path: &Path) -> Result<()> {
    let scratch = scratch_folder(settings)?;
    let archive = Archive::verify(path, scratch.path()).await;
    Ok(archive.map_err(Error::Internal)?.database.close().await?)
}

async fn copy_newest_to_bucket(settings: &Settings) -> Result<()> {
    if !settings.backups.to_bucket {
        return Ok(());
    }
    let newest = newest_first(&settings.backups.folder)?.into_iter().next();
    let newest = newest.ok_or_else(|| Error::internal("this machine has no archive"))?;
    backups::put(settings, &newest).await?;
    let bucket = backups::in_bucket(settings)?;
    let files = bucket.list_everything().await?.into_iter();
    let mut names: Vec<_> = files
        .map(|file| file.name)
        .filter(|name| is_daily(name))
        .collect();
    names.sort();
    for name in names.iter().rev().skip(settings.backups.kept) {
        bucket.delete(name).await?;
    }
    Ok(())
}

fn newest_first(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(Error::internal)?.flatten();
    let own = entries.filter(|entry| is_daily(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<_> = own.map(|entry| entry.path()).collect();
    paths.sort_by(|one, other| other.cmp(one));
    Ok(paths)
}

/// Whatever else a maintainer keeps beside them is never deleted.
fn is_daily(name: &str) -> bool {
    let format = format!("{LABEL}-{}.zip", super::TIME_IN_NAME);
    chrono::NaiveDateTime::parse_from_str(name, &format).is_ok()
}

fn logged(failure: Failure) -> impl Fn(Error) -> Failure {
    move |cause| {
        tracing::error!(%cause, "the daily backup failed");
        failure
    }
}
