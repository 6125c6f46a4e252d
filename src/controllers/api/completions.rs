//! Completing a session.

use valka_domain::{
    validation::field,
    workout::{check_duration, check_sets},
};

use crate::{
    controllers::prelude::*,
    dtos::completions::{CompletionReceipt, NewCompletion},
    models::completions::Report,
};

pub fn routes() -> Routes {
    Routes::new().put(
        "/api/enrollments/{id}/attempts/{attempt}/completions/{session_id}",
        update,
    )
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path((enrollment_id, attempt, session_id)): Path<(i64, i32, i64)>,
    Json(body): Json<NewCompletion>,
) -> Result<Json<CompletionReceipt>> {
    let effort = body.effort.check()?;
    let report = Report {
        enrollment_id,
        attempt,
        session_id,
        effort,
        completed_at: body.completed_at,
        duration_seconds: field("duration_seconds", check_duration(body.duration_seconds))?,
        sets: field("sets", check_sets(body.sets.unwrap_or_default()))?,
    };
    let sets = report.sets.clone();
    let tx = ctx.begin().await?;
    let completion = member.complete_session(&tx, report).await?;
    tx.commit().await?;
    Ok(Json(CompletionReceipt {
        conflicting_workout_id: completion.conflicting_workout(&ctx.db, &sets).await?,
        completion: completion.into(),
    }))
}
