//! What a club's admins must know of their server: backups, jobs, mail and disk.

use serde::Serialize;

use crate::{
    models::{
        daily_backups::{Failure, Outcome},
        notifications::delivery,
        prelude::*,
    },
    queue::outbox::{self, Lane},
};

/// One night was missed.
const OLD_AFTER_HOURS: i64 = 36;
const LOW_DISK_MEGABYTES: u64 = 1000;
/// Fewer tries than these may be a hiccup.
const TRIES_OF_FAILING_MAIL: u32 = 3;

#[derive(Serialize)]
pub struct ServerStatus {
    pub makes_backups: bool,
    pub copies_backups: bool,
    pub backup_age_hours: Option<i64>,
    pub backup_is_old: bool,
    pub backup_failure: Option<Failure>,
    /// Those given up on, apart from mail.
    pub failed_jobs: u64,
    pub failing_mails: u64,
    pub sends_mail: bool,
    pub free_megabytes: u64,
    pub disk_is_low: bool,
}

pub async fn read(ctx: &AppContext) -> Result<ServerStatus> {
    let (db, settings) = (&ctx.db, ctx.settings());
    let makes_backups = settings.backups.kept > 0;
    let backup = Outcome::last(db).await?;
    let age = backup.made_at.map(|time| (ctx.now() - time).num_hours());
    let failed = outbox::Entity::find()
        .filter(outbox::Column::Lane.ne(Coded(Lane::Mail)))
        .filter(outbox::Column::DueAt.is_null());
    let failing_mail = outbox::Entity::find()
        .filter(outbox::Column::Lane.eq(Coded(Lane::Mail)))
        .filter(outbox::Column::Tries.gte(TRIES_OF_FAILING_MAIL));
    let free = fs4::available_space(&settings.data_dir).map_err(Error::internal)? / 1_000_000;
    Ok(ServerStatus {
        makes_backups,
        copies_backups: settings.backups.to_bucket,
        backup_age_hours: age,
        backup_is_old: makes_backups && age.is_some_and(|hours| hours >= OLD_AFTER_HOURS),
        backup_failure: backup.failure.filter(|_| makes_backups),
        failed_jobs: failed.count(db).await?,
        failing_mails: failing_mail.count(db).await?
            + delivery::failing_mails(db, TRIES_OF_FAILING_MAIL).await?,
        sends_mail: settings.mail_enabled(),
        free_megabytes: free,
        disk_is_low: free < LOW_DISK_MEGABYTES,
    })
}
