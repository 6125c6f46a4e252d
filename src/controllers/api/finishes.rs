//! Finishing a program that an edit left with nothing to do.

use crate::{controllers::prelude::*, dtos::enrollments::Enrollment};

pub fn routes() -> Routes {
    Routes::new().post("/api/enrollments/{id}/finish", create)
}

async fn create(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Enrollment>> {
    let tx = ctx.begin().await?;
    let standing = member.finish_program(&tx, id).await?;
    tx.commit().await?;
    Ok(Json((&standing).into()))
}
