//! Steps and records that a coach saw.

use uuid::Uuid;
use valka_domain::board::{SeenRecord, SeenStep};

use crate::{
    controllers::prelude::*,
    dtos::board::Confirmations,
    models::{confirmations::CONFIRMATIONS, members, retry_keys::RetryKey},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/athletes/{id}/confirmations", list)
        .post("/api/admin/athletes/{id}/confirmed-records", create_record)
        .post("/api/admin/athletes/{id}/confirmed-steps", create_step)
        .delete("/api/admin/confirmed-records/{id}", destroy_record)
        .delete("/api/admin/confirmed-steps/{id}", destroy_step)
}

async fn list(
    _: CanSeeAthletes,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<Confirmations>> {
    confirmations_of(&ctx, id).await
}

async fn create_record(
    CanRunClasses(coach): CanRunClasses,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Path(id): Path<Uuid>,
    Json(seen): Json<SeenRecord>,
) -> Result<Json<Confirmations>> {
    CONFIRMATIONS.hit(&ctx, coach.id).await?;
    let tx = ctx.begin().await?;
    let confirm = coach.confirm_record(&tx, id, &seen, tx.now);
    coach.create_once(&tx, key, confirm).await?;
    tx.commit().await?;
    confirmations_of(&ctx, id).await
}

async fn create_step(
    CanRunClasses(coach): CanRunClasses,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Path(id): Path<Uuid>,
    Json(seen): Json<SeenStep>,
) -> Result<Json<Confirmations>> {
    CONFIRMATIONS.hit(&ctx, coach.id).await?;
    let tx = ctx.begin().await?;
    let confirm = coach.confirm_step(&tx, id, &seen, tx.now);
    coach.create_once(&tx, key, confirm).await?;
    tx.commit().await?;
    confirmations_of(&ctx, id).await
}

async fn destroy_record(
    CanRunClasses(coach): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    coach.withdraw_record(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn destroy_step(
    CanRunClasses(coach): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    coach.withdraw_step(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn confirmations_of(ctx: &AppContext, athlete_id: Uuid) -> Result<Json<Confirmations>> {
    let athlete = members::find(&ctx.db, athlete_id).await?;
    Ok(Json(athlete.confirmations(&ctx.db).await?.into()))
}
