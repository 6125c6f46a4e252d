//! Leaving a program.

use valka_domain::survey::LeaveForm;

use crate::{controllers::prelude::*, dtos::enrollments::Enrollment};

pub fn routes() -> Routes {
    Routes::new().post("/api/enrollments/{id}/cancellation", create)
}

async fn create(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(form): Json<LeaveForm>,
) -> Result<Json<Enrollment>> {
    let answers = form.check()?;
    let tx = ctx.begin().await?;
    let standing = member.leave(&tx, id, answers).await?;
    tx.commit().await?;
    Ok(Json((&standing).into()))
}
