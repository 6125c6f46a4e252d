//! Workouts that complete no session.

use chrono::TimeDelta;
use uuid::Uuid;
use valka_domain::workout::{CorrectionForm, FreeWorkoutForm};

use super::workouts::CORRECTIONS;
use crate::{controllers::prelude::*, dtos::workouts::Workout, models::rate_limits::RateLimit};

/// Each one can add 500 sets to the member's history.
const FREE_WORKOUTS: RateLimit = RateLimit {
    name: "free_workouts",
    max: 200,
    window: TimeDelta::hours(1),
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/free-workouts/{uuid}", show)
        .put("/api/free-workouts/{uuid}", update)
        .patch("/api/free-workouts/{uuid}", correct)
        .delete("/api/free-workouts/{uuid}", destroy)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<Workout>> {
    let workout = member.find_free_workout(&ctx.db, id).await?;
    Ok(Json(workout.with_sets(&ctx.db).await?.into()))
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
    Json(form): Json<FreeWorkoutForm>,
) -> Result<Json<Workout>> {
    let free = form.check(ctx.now())?;
    FREE_WORKOUTS.hit(&ctx, member.id).await?;
    let tx = ctx.begin().await?;
    let workout = member.log_free_workout(&tx, id, free).await?;
    let workout = workout.with_sets(&tx).await?;
    tx.commit().await?;
    Ok(Json(workout.into()))
}

async fn correct(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
    Json(form): Json<CorrectionForm>,
) -> Result<Json<Workout>> {
    let correction = form.check(ctx.now())?;
    CORRECTIONS.hit(&ctx, member.id).await?;
    let tx = ctx.begin().await?;
    let workout = member.correct_free_workout(&tx, id, correction).await?;
    let workout = workout.with_sets(&tx).await?;
    tx.commit().await?;
    Ok(Json(workout.into()))
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<Done>> {
    CORRECTIONS.hit(&ctx, member.id).await?;
    let tx = ctx.begin().await?;
    member.delete_free_workout(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
