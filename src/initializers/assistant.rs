//! Builds the assistant that the settings choose.

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::{AppContext, Initializer},
};

use crate::{
    assistant,
    context::ContextExt,
    models::chat::{LibraryCache, SettledTurns},
};

pub struct Setup;

#[async_trait]
impl Initializer for Setup {
    fn name(&self) -> String {
        "assistant".to_owned()
    }

    async fn before_run(&self, ctx: &AppContext) -> Result<()> {
        ctx.share(assistant::from_settings(&ctx.settings().chat).map_err(Error::msg)?);
        ctx.share(LibraryCache::default());
        ctx.share(SettledTurns::default());
        Ok(())
    }
}
