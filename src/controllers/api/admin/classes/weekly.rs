//! The weekly timetable.

use valka_domain::class::{WeeklyCancellationForm, WeeklyClassForm};

use crate::{
    controllers::prelude::*,
    dtos::timetable::{WeeklyClassEdit, WeeklyOutcome},
    models::{classes::weekly, club, retry_keys::RetryKey},
};

pub fn routes() -> Routes {
    let cancellation = "/api/admin/weekly-classes/{id}/cancellation";
    Routes::new()
        .post("/api/admin/weekly-classes", create)
        .put("/api/admin/weekly-classes/{id}", update)
        .post(cancellation, create_cancellation)
        .delete(cancellation, destroy_cancellation)
}

async fn create(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(form): Json<WeeklyClassForm>,
) -> Result<Json<Done>> {
    let club = club::current(&ctx).await?;
    let (plans, from) = (form.check()?, form.check_start(club.date_at(ctx.now()))?);
    let tx = ctx.begin().await?;
    let creating = weekly::create(&tx, &staff, plans, from, club.zone());
    staff.create_once(&tx, key, creating).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn update(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(edit): Json<WeeklyClassEdit>,
) -> Result<Json<WeeklyOutcome>> {
    let club = club::current(&ctx).await?;
    let change = edit.check(club.date_at(ctx.now()))?;
    let tx = ctx.begin().await?;
    let reach = weekly::update(&tx, &staff, id, change, club.zone()).await?;
    tx.commit().await?;
    Ok(Json(WeeklyOutcome::new(reach, club.zone())))
}

async fn create_cancellation(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(form): Json<WeeklyCancellationForm>,
) -> Result<Json<WeeklyOutcome>> {
    let club = club::current(&ctx).await?;
    let cancellation = form.check(club.date_at(ctx.now()))?;
    let tx = ctx.begin().await?;
    let reach = weekly::cancel(&tx, &staff, id, cancellation, club.zone()).await?;
    tx.commit().await?;
    Ok(Json(WeeklyOutcome::new(reach, club.zone())))
}

async fn destroy_cancellation(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<WeeklyOutcome>> {
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    let reach = weekly::restore(&tx, &staff, id, zone).await?;
    tx.commit().await?;
    Ok(Json(WeeklyOutcome::new(reach, zone)))
}
