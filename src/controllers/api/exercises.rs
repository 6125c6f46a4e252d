//! The exercises, what a name matches, and a member's own history of one.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::Deserialize;
use valka_domain::{exercise::check_exercise_name, validation::field};

use crate::{
    controllers::prelude::*,
    dtos::exercises::{
        ExerciseDetail, Exercises,
        matching::{NameAnswer, NameMatch, NameQuery},
        progress::{ExerciseProgress, ExerciseSets},
    },
    models::{exercises, history_slices, rate_limits::RateLimit},
    queries::exercises::{Explained, matching::match_name, search::ExerciseFilter},
};

/// Each one may reread the member's history of two exercises.
const ANSWERS: RateLimit = RateLimit {
    name: "exercise_answers",
    max: 600,
    window: TimeDelta::minutes(10),
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/exercises", list)
        .get("/api/exercises/{id}", show)
        .get("/api/exercises/{id}/progress", show_progress)
        .get("/api/exercises/{id}/sets", list_sets)
        .get("/api/exercise-matches", show_match)
        .put("/api/exercise-matches", settle)
}

async fn list(
    MaybeMember(viewer): MaybeMember,
    State(ctx): State<AppContext>,
    Query(filter): Query<ExerciseFilter>,
) -> Result<Json<Exercises>> {
    Ok(Json(
        filter.find_visible(&ctx.db, viewer.as_ref()).await?.into(),
    ))
}

async fn show(
    MaybeMember(viewer): MaybeMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<ExerciseDetail>> {
    let exercise = exercises::find_current(&ctx.db, id, viewer.as_ref()).await?;
    Ok(Json(Explained::of(&ctx.db, exercise).await?.into()))
}

async fn show_progress(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<ExerciseProgress>> {
    let exercise = exercises::find_current(&ctx.db, id, Some(&member)).await?;
    Ok(Json(member.progress_in(&ctx.db, &exercise).await?.into()))
}

#[derive(Deserialize, JsonSchema)]
struct PageQuery {
    /// From 1.
    page: Option<u32>,
}

async fn list_sets(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Query(PageQuery { page }): Query<PageQuery>,
) -> Result<Json<ExerciseSets>> {
    let exercise = exercises::find_current(&ctx.db, id, Some(&member)).await?;
    let sets = member.sets_of(&ctx.db, exercise.id, page.unwrap_or(1));
    Ok(Json(sets.await?.into()))
}

async fn show_match(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(query): Query<NameQuery>,
) -> Result<Json<NameMatch>> {
    let name = field("name", check_exercise_name(&query.name))?;
    Ok(Json(
        match_name(&ctx.db, Some(member.id), name).await?.into(),
    ))
}

async fn settle(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Json(answer): Json<NameAnswer>,
) -> Result<Json<NameMatch>> {
    let name = field("name", check_exercise_name(&answer.name))?;
    ANSWERS.hit(&ctx, member.id).await?;
    let tx = ctx.begin().await?;
    member.settle_name(&tx, &name, answer.exercise_id).await?;
    tx.commit().await?;
    history_slices::finish(&ctx, member.id).await?;
    Ok(Json(
        match_name(&ctx.db, Some(member.id), name).await?.into(),
    ))
}
