//! A member's classes.

use crate::{
    controllers::prelude::*,
    dtos::classes::{ClassScreen, ComingClasses},
    models::club,
    queries::classes::ClassFilter,
};

const FIRST_ROWS: u32 = 30;

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes", list)
        .get("/classes/{id}", show)
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let zone = club::current(&ctx).await?.zone();
    let filter = ClassFilter {
        limit: FIRST_ROWS,
        ..ClassFilter::default()
    };
    let first = member.coming_classes(&ctx.db, &filter, zone, ctx.now());
    page.island("classes", "Clases", &ComingClasses::from(first.await?))
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    page: Page,
) -> Result<Response> {
    let zone = club::current(&ctx).await?.zone();
    let details = member.class_details(&ctx.db, id, ctx.now()).await?;
    let screen = ClassScreen::new(details, zone);
    page.island("class", &screen.class.title, &screen)
}
