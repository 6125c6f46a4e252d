//! How many athletes an edit to a program, a week or a session would touch.

use crate::{
    controllers::prelude::*,
    dtos::program_editing::EditImpact,
    models::{
        program_weeks,
        programs::{self, Impact, editing},
    },
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/programs/{id}/impact", of_program)
        .get("/api/admin/weeks/{id}/impact", of_week)
        .get("/api/admin/sessions/{id}/impact", of_session)
}

async fn of_program(
    _: CanEditPrograms,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<EditImpact>> {
    let weeks = programs::find(&ctx.db, id).await?.outline(&ctx.db).await?;
    let sessions = weeks.iter().flat_map(|week| &week.sessions);
    let ids: Vec<_> = sessions.map(|session| session.id).collect();
    Ok(Json(Impact::of(&ctx.db, id, &ids).await?.into()))
}

async fn of_week(
    _: CanEditPrograms,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<EditImpact>> {
    let week = program_weeks::find(&ctx.db, id).await?;
    let ids = week.session_ids(&ctx.db).await?;
    Ok(Json(
        Impact::of(&ctx.db, week.program_id, &ids).await?.into(),
    ))
}

async fn of_session(
    _: CanEditPrograms,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<EditImpact>> {
    let session = editing::find_session(&ctx.db, id).await?;
    Ok(Json(
        Impact::of(&ctx.db, session.program_id, &[id]).await?.into(),
    ))
}
