//! Stops the start when uploads could not be kept where the settings say.

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::{AppContext, Initializer},
};

use crate::{
    context::ContextExt,
    storage::{self, Bucket},
};

pub struct Setup;

#[async_trait]
impl Initializer for Setup {
    fn name(&self) -> String {
        "uploads".to_owned()
    }

    async fn before_run(&self, ctx: &AppContext) -> Result<()> {
        let settings = ctx.settings();
        storage::prepare_folder(&settings.uploads.folder).map_err(|cause| {
            Error::Message(format!(
                "the setting VALKA_UPLOADS_DIR is wrong: cannot write in {}: {cause}",
                settings.uploads.folder.display()
            ))
        })?;
        let Some(s3) = &settings.uploads.s3 else {
            return Ok(());
        };
        match Bucket::new(s3)?.check_settings().await {
            Ok(None) => Ok(()),
            Ok(Some(cause)) => Err(Error::Message(format!(
                "one of the settings VALKA_S3_* is wrong: {cause}"
            ))),
            // Members can train without their videos.
            Err(cause) => {
                tracing::warn!(%cause, "uploads will fail until S3 answers");
                Ok(())
            }
        }
    }
}
