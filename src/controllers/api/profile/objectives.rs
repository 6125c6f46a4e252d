//! The member's own objectives.

use valka_domain::objective::ObjectiveForm;

use crate::{
    controllers::prelude::*, dtos::profiles::objectives::Objective, models::retry_keys::RetryKey,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/objectives", list)
        .post("/api/objectives", create)
        .put("/api/objectives/{id}", update)
        .delete("/api/objectives/{id}", destroy)
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Vec<Objective>>> {
    let objectives = member.objectives(&ctx.db).await?;
    Ok(Json(objectives.into_iter().map(Into::into).collect()))
}

async fn create(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(form): Json<ObjectiveForm>,
) -> Result<Json<Objective>> {
    let tx = ctx.begin().await?;
    let add = member.add_objective(&tx, &form);
    let objective = member.create_once(&tx, key, add).await?;
    tx.commit().await?;
    Ok(Json(objective.into()))
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(form): Json<ObjectiveForm>,
) -> Result<Json<Objective>> {
    let tx = ctx.begin().await?;
    let objective = member.change_objective(&tx, id, &form).await?;
    tx.commit().await?;
    Ok(Json(objective.into()))
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Objective>> {
    let tx = ctx.begin().await?;
    let objective = member.delete_objective(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(objective.into()))
}
