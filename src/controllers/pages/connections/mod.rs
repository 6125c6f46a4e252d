//! A member's connections to other apps, and the calendar that those apps read.

mod calendar;
mod calendar_classes;

use crate::{controllers::prelude::*, dtos::connections::Connections};

pub fn routes() -> Routes {
    Routes::new()
        .get("/connections", show)
        .get("/calendar.ics", calendar::show)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let connections = Connections::new(
        member.imports(&ctx.db).await?,
        member.calendar_feed(&ctx.db).await?,
    );
    page.island("connections", "Importar y calendario", &connections)
}
