//! Backs a club up, and restores it.

use std::path::{Path, PathBuf};

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::AppContext,
    boot::shutdown_signal,
    task::{Task, TaskInfo, Tasks, Vars},
};

use super::arguments::{allow_only, switch};
use crate::maintenance::backup;

pub fn register(tasks: &mut Tasks) {
    tasks.register(Backup);
    tasks.register(Restore);
}

struct Backup;

#[async_trait]
impl Task for Backup {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "backup".to_owned(),
            detail: "Save the database, the uploads and the secret in a zip: [file:PATH]"
                .to_owned(),
        }
    }

    /// It does not migrate first: the backup before an upgrade must suit the old release.
    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        allow_only(vars, &["file"])?;
        let given = vars.cli.get("file").map_or(".", String::as_str);
        if given.is_empty() {
            return Err(Error::string("file: must be a path."));
        }
        let mut path = PathBuf::from(given);
        if path.is_dir() || given.ends_with('/') {
            path = backup::dated_path(ctx, &path, "valka");
        }
        let manifest = unless_interrupted(backup::save(ctx, &ctx.db, &path)).await?;
        println!("Wrote {} (uploads: {}).", path.display(), manifest.uploads);
        Ok(())
    }
}

struct Restore;

#[async_trait]
impl Task for Restore {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "restore".to_owned(),
            detail: "Restore a backup, with the server stopped: file:PATH [force:true]".to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        allow_only(vars, &["file", "force"])?;
        let path = vars.cli.get("file").map(Path::new);
        let path = path.ok_or_else(|| Error::string("Name the backup with file:PATH."))?;
        let force = switch(vars, "force")?.unwrap_or(false);
        let restored = unless_interrupted(backup::restore(ctx, path, force)).await?;
        let manifest = restored.manifest;
        println!(
            "Restored the backup of {} (release {}, uploads: {}).",
            manifest.created_at.format("%Y-%m-%d %H:%M UTC"),
            manifest.app_version,
            manifest.uploads
        );
        if let Some(previous) = restored.previous {
            println!("What was there is saved in {}", previous.display());
        }
        Ok(())
    }
}

/// Dropping the work deletes its half-written files, which a signal's default would leave.
async fn unless_interrupted<T>(work: impl Future<Output = crate::error::Result<T>>) -> Result<T> {
    tokio::select! {
        biased;
        () = shutdown_signal() => Err(Error::string("Interrupted.")),
        outcome = work => Ok(outcome?),
    }
}
