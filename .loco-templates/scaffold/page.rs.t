//! The admin's screen for [[ plural.snake | replace(from="_", to=" ") ]].

use crate::{
    controllers::prelude::*,
    dtos::{activity::Paged, [[ plural.snake ]]::Managed[[ singular.pascal ]]},
    models::[[ plural.snake ]],
};

pub fn routes() -> Routes {
    Routes::new().get("/admin/[[ plural.kebab ]]", list)
}

async fn list(_: [[ guard.extractor ]], State(ctx): State<AppContext>, page: Page) -> Result<Response> {
    let first: Paged<Managed[[ singular.pascal ]]> = [[ plural.snake ]]::listing().page(&ctx.db, 1).await?.into();
    page.island("admin-[[ plural.kebab ]]", "[[ title ]]", &first)
}
