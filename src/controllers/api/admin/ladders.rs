//! Writing the club's ladders.

use valka_domain::ladder::LadderForm;

use crate::{
    controllers::prelude::*,
    dtos::ladders::{EditableLadder, LadderChanges, LadderEditor},
    models::{ladders, retry_keys::RetryKey},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/ladders", list)
        .post("/api/admin/ladders", create)
        .put("/api/admin/ladders/{id}", update)
        .delete("/api/admin/ladders/{id}", destroy)
}

async fn list(_: CanEditLibrary, State(ctx): State<AppContext>) -> Result<Json<LadderEditor>> {
    let lessons = ladders::lesson_links(&ctx.db).await?;
    Ok(Json(LadderEditor::new(
        ladders::all(&ctx.db).await?,
        &lessons,
    )))
}

async fn create(
    CanEditLibrary(editor): CanEditLibrary,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(form): Json<LadderForm>,
) -> Result<Json<EditableLadder>> {
    let ladder = form.check()?;
    let tx = ctx.begin().await?;
    let row = editor
        .create_once(&tx, key, ladders::create(&tx, ladder))
        .await?;
    let stored = row.with_steps(&tx).await?;
    tx.commit().await?;
    Ok(Json(stored.into()))
}

async fn update(
    _: CanEditLibrary,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(changes): Json<LadderChanges>,
) -> Result<Json<EditableLadder>> {
    let ladder = changes.form.check()?;
    let tx = ctx.begin().await?;
    let row = ladders::update(&tx, id, changes.revision, ladder).await?;
    let stored = row.with_steps(&tx).await?;
    tx.commit().await?;
    Ok(Json(stored.into()))
}

async fn destroy(
    _: CanEditLibrary,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    ladders::delete(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
