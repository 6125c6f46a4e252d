//! Members' accounts and reviews, as admins manage them.

use uuid::Uuid;
use valka_domain::standing::suspension_reason;

use crate::{
    controllers::prelude::*,
    db::transaction::Transaction,
    dtos::activity::{
        ManagedMember, ManagedReview, MemberQuery, Paged, ResetLink, ReviewVisibility, RoleChange,
        RosterQuery, Suspension,
    },
    models::{audit::StaffAction, club, history_slices, members},
    queries::roster,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/members", list)
        .delete("/api/admin/members/{id}", destroy)
        .put("/api/admin/members/{id}/role", update_role)
        .put("/api/admin/members/{id}/suspension", suspend)
        .delete("/api/admin/members/{id}/suspension", restore)
        .post("/api/admin/members/{id}/reset-links", create_reset_link)
        .get("/api/admin/reviews", reviews)
        .put("/api/admin/reviews/{id}/visibility", update_visibility)
}

async fn list(
    _: CanManageMembers,
    State(ctx): State<AppContext>,
    Query(query): Query<RosterQuery>,
) -> Result<Json<Paged<ManagedMember>>> {
    let listing = query.filter()?.members();
    Ok(Json(listing.page(&ctx.db, query.page()?).await?.into()))
}

async fn update_role(
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
    Json(RoleChange { role }): Json<RoleChange>,
) -> Result<Json<ManagedMember>> {
    let tx = ctx.begin().await?;
    admin.change_role(&tx, id, role).await?;
    let member = commit_and_show(tx, id).await?;
    tracing::info!(admin = %admin.id, member = %id, ?role, "role changed");
    Ok(member)
}

async fn suspend(
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
    Json(body): Json<Suspension>,
) -> Result<Json<ManagedMember>> {
    let reason = suspension_reason(&body.reason)?;
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    admin.suspend(&tx, id, reason, zone).await?;
    commit_and_show(tx, id).await
}

async fn restore(
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<ManagedMember>> {
    let tx = ctx.begin().await?;
    admin.restore(&tx, id).await?;
    commit_and_show(tx, id).await
}

async fn destroy(
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<Done>> {
    let zone = club::current(&ctx).await?.zone();
    let tx = ctx.begin().await?;
    admin.remove_member(&tx, id, zone).await?;
    tx.commit().await?;
    history_slices::finish(&ctx, id).await?;
    Ok(Json(Done {}))
}

async fn commit_and_show(tx: Transaction, id: Uuid) -> Result<Json<ManagedMember>> {
    let member = roster::member(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(member.into()))
}

async fn create_reset_link(
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<Uuid>,
) -> Result<Json<ResetLink>> {
    let tx = ctx.begin().await?;
    if admin.lock_to_manage(&tx, id).await?.suspended_at.is_some() {
        return Err(Error::conflict(
            "Esa cuenta está suspendida. Reactivala primero.",
        ));
    }
    let (url, expires_at) = members::issue_reset_link(&tx, &ctx.settings(), id).await?;
    admin
        .audit(&tx, StaffAction::ResetLinkIssued, Some(id), "")
        .await?;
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
    CanManageMembers(admin): CanManageMembers,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(visibility): Json<ReviewVisibility>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    admin.moderate_review(&tx, id, visibility.hidden).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
