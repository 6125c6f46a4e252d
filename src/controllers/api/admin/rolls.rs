//! What class mode takes to the park, and what it brings back.

use uuid::Uuid;
use valka_domain::{text::MAX_SEARCH_LENGTH, validation::optional_line};

use crate::{
    controllers::prelude::*,
    dtos::{
        activity::{PageQuery, Paged},
        rolls::{
            AttendedClass, ClassPack, RollChanges, RollClass, RollPeople, RollReceipt, WalkInQuery,
        },
    },
    models::{classes, club, members},
    queries::class_mode::{self, Roll},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/classes/{id}/roll", show)
        .put("/api/admin/classes/{id}/roll", update)
        .get("/api/admin/classes/{id}/walk-ins", list_walk_ins)
        .get("/api/admin/athletes/{id}/attendances", list_attendances)
}

async fn show(
    CanRunClasses(coach): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<ClassPack>> {
    let (now, zone) = (ctx.now(), club::current(&ctx).await?.zone());
    let pack = class_mode::pack(&ctx.db, id, now).await?;
    Ok(Json(ClassPack::new(pack, coach.id, zone, now)))
}

async fn update(
    CanRunClasses(coach): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(changes): Json<RollChanges>,
) -> Result<Json<RollReceipt>> {
    let now = ctx.now();
    let class = classes::find(&ctx.db, id).await?;
    let sent = changes.for_class(&class, now)?;
    let refusals = coach.take_roll(&ctx, &class, sent).await?;
    Ok(Json(RollReceipt {
        read_at: ctx.now(),
        roll: Roll::read(&ctx.db, &class).await?.into(),
        class: RollClass::new(class, club::current(&ctx).await?.zone()),
        problems: refusals.into_iter().map(Into::into).collect(),
    }))
}

async fn list_walk_ins(
    _: CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Query(query): Query<WalkInQuery>,
) -> Result<Json<RollPeople>> {
    let search = optional_line(&query.q.unwrap_or_default(), MAX_SEARCH_LENGTH)
        .map_err(|message| Error::invalid("q", message))?
        .unwrap_or_default();
    let class = classes::find(&ctx.db, id).await?;
    let found = class_mode::walk_ins(&ctx.db, &class, &search, ctx.now()).await?;
    Ok(Json(RollPeople {
        people: found.into_iter().map(Into::into).collect(),
    }))
}

async fn list_attendances(
    _: CanSeeAthletes,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
    Query(query): Query<PageQuery>,
) -> Result<Json<Paged<AttendedClass>>> {
    let athlete = members::find(&ctx.db, id).await?;
    let attended = class_mode::attended_classes(&ctx.db, &athlete, query.page()?).await?;
    Ok(Json(attended.into()))
}
