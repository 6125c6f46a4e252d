//! The skill ladders, as a member climbs them and as an admin edits them.

use crate::{
    controllers::prelude::*,
    dtos::ladders::{LadderEditor, Skills},
    models::ladders,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/skills", list)
        .get("/admin/skills", edit)
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    page.island(
        "skills",
        "Habilidades",
        &Skills::from(member.ladder_progress(&ctx.db).await?),
    )
}

async fn edit(_: CanEditLibrary, State(ctx): State<AppContext>, page: Page) -> Result<Response> {
    let editor = LadderEditor::new(
        ladders::all(&ctx.db).await?,
        &ladders::lesson_links(&ctx.db).await?,
    );
    page.island("admin-skills", "Escaleras de habilidades", &editor)
}
