//! The training hub, workout mode, lists of workouts, and the notice that stands in for pages with no network.

use axum::http::Uri;

use crate::{
    controllers::prelude::*,
    db::cache_versions::CacheVersions,
    dtos::{
        own_training::TrainingHub,
        workouts::{Training, WorkoutPage, WorkoutQuery},
    },
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/train", hub)
        .get("/workout", show)
        .get("/workouts", list)
        .get("/offline", offline)
}

async fn hub(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let read_at = ctx.now();
    let hub = TrainingHub::new(member.training_hub(&ctx.db).await?, read_at);
    page.island("train", "Entrenar", &hub)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    versions: CacheVersions,
    page: Page,
) -> Result<Response> {
    let data = Training::from(member.workout_mode_data(&ctx, versions).await?);
    page.full_screen("workout", "Entrenar", &data)
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(query): Query<WorkoutQuery>,
    page: Page,
) -> Result<Response> {
    let workouts = WorkoutPage::from(member.workout_log(&ctx.db, query.from).await?);
    page.island("workouts", "Mis Entrenamientos", &workouts)
}

/// Drawn for nobody, because the service worker keeps it after a sign-out.
async fn offline(State(ctx): State<AppContext>, uri: Uri) -> Result<Response> {
    let page = Page::for_nobody(&ctx, uri).await?;
    page.render_plain("offline.html")
}
