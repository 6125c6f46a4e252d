//! The order of a program's weeks, and of a week's sessions.

use crate::{controllers::prelude::*, dtos::program_editing::NewOrder, models::programs::editing};

pub fn routes() -> Routes {
    Routes::new()
        .put("/api/admin/programs/{id}/ordering", of_weeks)
        .put("/api/admin/weeks/{id}/ordering", of_sessions)
}

async fn of_weeks(
    _: CanEditPrograms,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(order): Json<NewOrder>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    editing::lock(&tx, id)
        .await?
        .reorder_weeks(&tx, &order.ids)
        .await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn of_sessions(
    _: CanEditPrograms,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(order): Json<NewOrder>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    editing::lock_week(&tx, id)
        .await?
        .reorder_sessions(&tx, &order.ids)
        .await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
