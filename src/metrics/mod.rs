//! What Prometheus reads. Requests are counted as they end; the rest is looked up when it asks.

mod jobs;
mod process;
mod requests;

use loco_rs::app::AppContext;
use prometheus_client::{encoding::text::encode, registry::Registry};
pub use requests::RequestMetrics;

use crate::{
    context::ContextExt,
    error::{Error, Result},
};

pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn report(ctx: &AppContext) -> Result<String> {
    let mut registry = Registry::default();
    ctx.shared::<RequestMetrics>().register(&mut registry);
    jobs::register(ctx, &mut registry).await;
    process::register(&mut registry);
    let mut text = String::new();
    encode(&mut text, &registry).map_err(Error::internal)?;
    Ok(text)
}
