//! The coming classes, and booking one.

use crate::{
    controllers::prelude::*,
    dtos::classes::{BookingAnswer, ClassScreen, ComingClasses},
    models::{bookings, club},
    queries::classes::ClassFilter,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/classes", list)
        .get("/api/next-classes", next)
        .get("/api/classes/{id}", show)
        .put("/api/classes/{id}/booking", book)
        .delete("/api/classes/{id}/booking", unbook)
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(filter): Query<ClassFilter>,
) -> Result<Json<ComingClasses>> {
    let zone = club::current(&ctx).await?.zone();
    let page = member.coming_classes(&ctx.db, &filter, zone, ctx.now());
    Ok(Json(page.await?.into()))
}

async fn next(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<ComingClasses>> {
    let zone = club::current(&ctx).await?.zone();
    let page = member.next_classes(&ctx.db, zone, ctx.now()).await?;
    Ok(Json(page.into()))
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<ClassScreen>> {
    let zone = club::current(&ctx).await?.zone();
    let details = member.class_details(&ctx.db, id, ctx.now()).await?;
    Ok(Json(ClassScreen::new(details, zone)))
}

async fn book(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<BookingAnswer>> {
    bookings::CHANGES.hit(&ctx, member.id).await?;
    let tx = ctx.begin().await?;
    member.book(&tx, id).await?;
    let seen = member.see_class(&tx, id, tx.now).await?;
    tx.commit().await?;
    Ok(Json(seen.into()))
}

async fn unbook(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<BookingAnswer>> {
    bookings::CHANGES.hit(&ctx, member.id).await?;
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    member.unbook(&tx, id, zone).await?;
    let seen = member.see_class(&tx, id, tx.now).await?;
    tx.commit().await?;
    Ok(Json(seen.into()))
}
