//! Single classes, and one date of a weekly class.

mod weekly;

use chrono_tz::Tz;
use valka_domain::class::{ClassCancellationForm, ClassForm};

use crate::{
    controllers::prelude::*,
    dtos::timetable::{ClassChoices, ClassEdit, ClassOutcome, ManagedClass, Timetable},
    models::{
        classes::{self, Class},
        club,
        retry_keys::RetryKey,
    },
    queries::timetable::{self, Listing},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/classes", list)
        .post("/api/admin/classes", create)
        .put("/api/admin/classes/{id}", update)
        .delete("/api/admin/classes/{id}", destroy)
        .post("/api/admin/classes/{id}/cancellation", create_cancellation)
        .delete("/api/admin/classes/{id}/cancellation", destroy_cancellation)
        .get("/api/admin/next-classes", list_next)
        .get("/api/admin/class-choices", list_choices)
        .merge(weekly::routes())
}

async fn list(_: CanRunClasses, State(ctx): State<AppContext>) -> Result<Json<Timetable>> {
    let (now, zone) = (ctx.now(), club::current(&ctx).await?.zone());
    let listing = timetable::whole(&ctx.db, now, zone).await?;
    Ok(Json(Timetable::new(&listing, now, zone)))
}

async fn list_next(_: CanRunClasses, State(ctx): State<AppContext>) -> Result<Json<Timetable>> {
    let (now, zone) = (ctx.now(), club::current(&ctx).await?.zone());
    let listing = timetable::next(&ctx.db, now, zone).await?;
    Ok(Json(Timetable::new(&listing, now, zone)))
}

async fn list_choices(
    _: CanRunClasses,
    State(ctx): State<AppContext>,
) -> Result<Json<ClassChoices>> {
    Ok(Json(timetable::choices(&ctx.db).await?.into()))
}

async fn create(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(form): Json<ClassForm>,
) -> Result<Json<ClassOutcome>> {
    let zone = club::current(&ctx).await?.zone();
    let new = form.check_new(&zone, ctx.now())?;
    let tx = ctx.begin().await?;
    let creating = classes::create(&tx, &staff, new, zone);
    let class = staff.create_once(&tx, key, creating).await?;
    tx.commit().await?;
    outcome(&ctx, (class, 0), zone).await
}

async fn update(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(edit): Json<ClassEdit>,
) -> Result<Json<ClassOutcome>> {
    let zone = club::current(&ctx).await?.zone();
    let edit = edit.check(zone)?;
    let tx = ctx.begin().await?;
    let done = classes::update(&tx, &staff, id, edit, zone).await?;
    tx.commit().await?;
    outcome(&ctx, done, zone).await
}

async fn destroy(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    classes::delete(&tx, &staff, id, zone).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn create_cancellation(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(form): Json<ClassCancellationForm>,
) -> Result<Json<ClassOutcome>> {
    let reason = form.check()?;
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    let done = classes::cancel(&tx, &staff, id, &reason, zone).await?;
    tx.commit().await?;
    outcome(&ctx, done, zone).await
}

async fn destroy_cancellation(
    CanRunClasses(staff): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<ClassOutcome>> {
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    let done = classes::restore(&tx, &staff, id, zone).await?;
    tx.commit().await?;
    outcome(&ctx, done, zone).await
}

async fn outcome(
    ctx: &AppContext,
    (class, told): (Class, usize),
    zone: Tz,
) -> Result<Json<ClassOutcome>> {
    let listing = Listing::of(&ctx.db, vec![class.clone()], Vec::new()).await?;
    let class = ManagedClass::new(&class, &listing, ctx.now(), zone);
    Ok(Json(ClassOutcome { class, told }))
}
