//! The library, which is open to everyone.

use crate::{controllers::prelude::*, dtos::library::Library, models::lesson_categories};

pub fn routes() -> Routes {
    Routes::new().get("/api/library", show)
}

async fn show(State(ctx): State<AppContext>) -> Result<Json<Library>> {
    Ok(Json(
        lesson_categories::all_with_lessons(&ctx.db).await?.into(),
    ))
}
