//! Members' roles, reset links and reviews.

use uuid::Uuid;

use crate::{
    controllers::prelude::*,
    dtos::activity::{
        ManagedMember, ManagedReview, MemberQuery, Paged, ResetLink, ReviewVisibility, RoleChange,
    },
    models::{members, reviews},
    queries::roster,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/members", list)
        .put("/api/admin/members/{id}/role", update_role)
        .post("/api/admin/members/{id}/reset-links", create_reset_link)
        .get("/api/admin/reviews", reviews)
        .put("/api/admin/reviews/{id}/visibility", update_visibility)
}

async fn list(
    _: CanManageMembers,
    State(ctx): State<AppContext>,
    Query(query): Query<MemberQuery>,
) -> Result<Json<Paged<ManagedMember>>> {
    let listing = roster::members(&query.q);
    Ok(Json(listing.page(&ctx.db, query.page()?).await?.into()))
}

async fn update_role(
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
    Json(RoleChange { role }): Json<RoleChange>,
) -> Result<Json<ManagedMember>> {
    let tx = ctx.begin().await?;
    let member = members::change_role(&tx, id, role).await?;
    tx.commit().await?;
    tracing::info!(admin = %admin.id, member = %id, ?role, "role changed");
    Ok(Json(member.into()))
}

async fn create_reset_link(
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<ResetLink>> {
    let tx = ctx.begin().await?;
    let (url, expires_at) = members::issue_reset_link(&tx, &ctx.settings(), id).await?;
    tx.commit().await?;
    tracing::info!(admin = %admin.id, member = %id, "reset link issued");
    Ok(Json(ResetLink { url, expires_at }))
}

async fn reviews(
    _: CanManageMembers,
    State(ctx): State<AppContext>,
    Query(query): Query<MemberQuery>,
) -> Result<Json<Paged<ManagedReview>>> {
    let listing = roster::reviews(&query.q);
    Ok(Json(listing.page(&ctx.db, query.page()?).await?.into()))
}

async fn update_visibility(
    _: CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(visibility): Json<ReviewVisibility>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    reviews::set_hidden(&tx, id, visibility.hidden).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
