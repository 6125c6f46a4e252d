//! Giving a program to a member, and adapting one for them.

use schemars::JsonSchema;
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    controllers::prelude::*,
    dtos::assignments::{AdaptationLink, AthleteProgramList, CatchUp, ProgramAssignees},
    models::{
        assignments,
        audit::StaffAction::{ProgramAdapted, ProgramAssigned, ProgramUnassigned},
        members,
        notifications::about,
        programs::{self, adaptations, editing},
    },
};

const ASSIGNMENT: &str = "/api/admin/members/{id}/assignments/{program_id}";
const ADAPTATION: &str = "/api/admin/members/{id}/adaptations/{program_id}";

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/members/{id}/programs", list_programs)
        .get("/api/admin/programs/{id}/assignments", list_people)
        .put(ASSIGNMENT, assign)
        .delete(ASSIGNMENT, take_back)
        .put(ADAPTATION, adapt)
        .delete(ADAPTATION, restore)
        .post("/api/admin/programs/{id}/catch-ups", catch_up)
}

async fn list_programs(
    _: CanCoachAthletes,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<AthleteProgramList>> {
    let athlete = members::find(&ctx.db, id).await?;
    Ok(Json(athlete.athlete_programs(&ctx.db).await?.into()))
}

#[derive(Deserialize, JsonSchema)]
struct PeopleQuery {
    /// Part of a name.
    #[serde(default)]
    q: String,
}

async fn list_people(
    _: CanCoachAthletes,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Query(query): Query<PeopleQuery>,
) -> Result<Json<ProgramAssignees>> {
    let program = programs::find(&ctx.db, id).await?;
    Ok(Json(program.people(&ctx.db, &query.q).await?.into()))
}

async fn assign(
    CanCoachAthletes(staff): CanCoachAthletes,
    State(ctx): State<AppContext>,
    Path((id, program_id)): Path<(Uuid, i64)>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    let athlete = members::find(&tx, id).await?;
    let program = programs::find(&tx, program_id).await?;
    program.check_assignable()?;
    if assignments::give(&tx, athlete.id, program.id).await? {
        about::accounts::assigned(&tx, &staff, id, program.id).await?;
        (staff.audit_program(&tx, ProgramAssigned, Some(id), &program, "")).await?;
    }
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn take_back(
    CanCoachAthletes(staff): CanCoachAthletes,
    State(ctx): State<AppContext>,
    Path((id, program_id)): Path<(Uuid, i64)>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    if assignments::take_back(&tx, id, program_id).await? {
        let program = programs::find(&tx, program_id).await?;
        (staff.audit_program(&tx, ProgramUnassigned, Some(id), &program, "")).await?;
    }
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn adapt(
    CanCoachAthletes(staff): CanCoachAthletes,
    State(ctx): State<AppContext>,
    Path((id, program_id)): Path<(Uuid, i64)>,
) -> Result<Json<AdaptationLink>> {
    let tx = ctx.begin().await?;
    let athlete = members::find(&tx, id).await?;
    let original = programs::find(&tx, program_id).await?;
    let (version, is_new) = adaptations::start(&tx, id, program_id).await?;
    if is_new {
        (staff.audit_program(&tx, ProgramAdapted, Some(id), &original, "")).await?;
    }
    tx.commit().await?;
    Ok(Json(AdaptationLink {
        id: version.id,
        athlete: (&athlete).into(),
    }))
}

async fn restore(
    CanCoachAthletes(staff): CanCoachAthletes,
    State(ctx): State<AppContext>,
    Path((id, program_id)): Path<(Uuid, i64)>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    if adaptations::end(&tx, id, program_id).await? {
        let original = programs::find(&tx, program_id).await?;
        let what = "volvió al original";
        (staff.audit_program(&tx, ProgramAdapted, Some(id), &original, what)).await?;
    }
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn catch_up(
    CanEditPrograms(editor): CanEditPrograms,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<CatchUp>> {
    let tx = ctx.begin().await?;
    let sessions_count = editing::lock(&tx, id).await?.catch_up(&tx).await?;
    if sessions_count > 0 {
        editor.audit_edit(&tx, id).await?;
    }
    tx.commit().await?;
    Ok(Json(CatchUp { sessions_count }))
}
