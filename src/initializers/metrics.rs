//! Sets up the counters that every request adds to.

use async_trait::async_trait;
use loco_rs::{
    Result,
    app::{AppContext, Initializer},
};

use crate::{context::ContextExt, metrics::RequestMetrics};

pub struct Setup;

#[async_trait]
impl Initializer for Setup {
    fn name(&self) -> String {
        "metrics".to_owned()
    }

    async fn before_run(&self, ctx: &AppContext) -> Result<()> {
        ctx.share(RequestMetrics::default());
        Ok(())
    }
}
