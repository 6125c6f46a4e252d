//! What happens around every request.

mod deadline;
mod error_pages;
mod origin;
mod request_log;
mod security_headers;
mod unread_body;

use std::sync::Arc;

use axum::{Router, extract::DefaultBodyLimit, middleware::from_fn_with_state};
use loco_rs::app::AppContext;
use tower::util::MapRequestLayer;

use crate::{context::ContextExt, maintenance::database};

/// A route that takes files sets a limit of its own.
const MAX_BODY_BYTES: usize = 256 * 1024;

/// The last layer listed is the first to see a request.
pub fn wrap(router: Router, ctx: &AppContext) -> Router {
    let settings = ctx.settings();
    let headers = Arc::new(security_headers::SecurityHeaders::new(&settings));
    let mut router = router.layer((
        MapRequestLayer::new(unread_body::discard_later),
        DefaultBodyLimit::max(MAX_BODY_BYTES),
    ));
    if !database::is_sqlite(&ctx.db) {
        router = router.layer(from_fn_with_state(
            settings.deadlines.job,
            deadline::enforce,
        ));
    }
    router
        .layer(from_fn_with_state(settings, origin::check))
        .layer(from_fn_with_state(
            Arc::new(ctx.clone()),
            error_pages::redraw,
        ))
        .layer(from_fn_with_state(headers, security_headers::add))
        .layer(from_fn_with_state(ctx.shared(), request_log::record))
}
