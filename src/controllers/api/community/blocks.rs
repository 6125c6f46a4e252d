//! The member's blocks of others.

use uuid::Uuid;

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .put("/api/blocks/{member_id}", update)
        .delete("/api/blocks/{member_id}", destroy)
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(other_id): Path<Uuid>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member.block(&tx, other_id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(other_id): Path<Uuid>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member.unblock(&tx, other_id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
