//! Writes the library's categories and lessons.

use valka_domain::lesson::CategoryForm;

use crate::{
    controllers::prelude::*,
    dtos::{
        edits::CategoryEdit,
        library::{Lesson, LessonCategory, PlacedLesson},
    },
    models::{lesson_categories, lessons, retry_keys::RetryKey},
};

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/admin/lesson-categories", create_category)
        .put("/api/admin/lesson-categories/{id}", update_category)
        .delete("/api/admin/lesson-categories/{id}", destroy_category)
        .post("/api/admin/lessons", create_lesson)
        .put("/api/admin/lessons/{id}", update_lesson)
        .delete("/api/admin/lessons/{id}", destroy_lesson)
}

async fn create_category(
    CanEditLibrary(editor): CanEditLibrary,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(form): Json<CategoryForm>,
) -> Result<Json<LessonCategory>> {
    let details = form.check()?;
    let tx = ctx.begin().await?;
    let create = lesson_categories::create(&tx, details);
    let category = editor.create_once(&tx, key, create).await?;
    tx.commit().await?;
    Ok(Json(category.with_lessons(&ctx.db).await?.into()))
}

async fn update_category(
    _: CanEditLibrary,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(edit): Json<CategoryEdit>,
) -> Result<Json<LessonCategory>> {
    let edit = edit.check()?;
    let tx = ctx.begin().await?;
    let category = lesson_categories::update(&tx, id, edit).await?;
    tx.commit().await?;
    Ok(Json(category.with_lessons(&ctx.db).await?.into()))
}

async fn destroy_category(
    _: CanEditLibrary,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    lesson_categories::delete(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn create_lesson(
    CanEditLibrary(editor): CanEditLibrary,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(placed): Json<PlacedLesson>,
) -> Result<Json<Lesson>> {
    let content = placed.form.check()?;
    let tx = ctx.begin().await?;
    let create = lessons::create(&tx, placed.category_id, content);
    let lesson = editor.create_once(&tx, key, create).await?;
    tx.commit().await?;
    Ok(Json((&lesson).into()))
}

async fn update_lesson(
    _: CanEditLibrary,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(placed): Json<PlacedLesson>,
) -> Result<Json<Lesson>> {
    let content = placed.form.check()?;
    let tx = ctx.begin().await?;
    let lesson = lessons::update(&tx, id, placed.revision, placed.category_id, content).await?;
    tx.commit().await?;
    Ok(Json((&lesson).into()))
}

async fn destroy_lesson(
    _: CanEditLibrary,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    lessons::delete(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
