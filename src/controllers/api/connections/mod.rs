//! A member's connections to other apps.

mod calendar_feed;
mod imports;

use crate::{controllers::prelude::*, dtos::connections::Connections};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/connections", show)
        .merge_all(vec![calendar_feed::routes(), imports::routes()])
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Connections>> {
    let imports = member.imports(&ctx.db).await?;
    Ok(Json(Connections::new(
        imports,
        member.calendar_feed(&ctx.db).await?,
    )))
}
