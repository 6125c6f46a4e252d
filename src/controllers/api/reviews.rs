//! The member's own review of a program.

use valka_domain::review::ReviewForm;

use crate::{controllers::prelude::*, dtos::programs::ProgramReview, models::programs};

pub fn routes() -> Routes {
    Routes::new().put("/api/programs/{id}/review", update)
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(form): Json<ReviewForm>,
) -> Result<Json<ProgramReview>> {
    let opinion = form.check()?;
    let tx = ctx.begin().await?;
    let program = programs::find_visible(&tx, id, Some(&member)).await?;
    let review = member.review(&tx, &program, opinion).await?;
    tx.commit().await?;
    Ok(Json(ProgramReview::new(review, &member)))
}
