//! Previewing, making and undoing an import. The body of a request is the file itself.

use axum::body::{Body, to_bytes};
use valka_domain::workout_import::{History, ImportOptions, MAX_BYTES, Unread, read_history};

use crate::{
    controllers::prelude::*,
    dtos::connections::{ImportPreview, ImportResult, ImportSummary},
    heavy,
    models::{history_slices, imports::UPLOADS, members::Member},
    queries::exercises::matching::match_names,
    spreadsheets::decoding::decode,
};

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/import-previews", preview)
        .post("/api/imports", create)
        .delete("/api/imports/{id}", destroy)
}

async fn preview(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(options): Query<ImportOptions>,
    file: Body,
) -> Result<Json<ImportPreview>> {
    Ok(Json(match read(&ctx, &member, file, options).await? {
        Ok(history) => {
            let plan = member.plan_import(&ctx.db, history).await?;
            let names = match_names(&ctx.db, Some(member.id), plan.exercise_names()).await?;
            ImportPreview::Ready(ImportSummary::new(plan, names))
        }
        Err(Unread::Questions(questions)) => ImportPreview::Questions { questions },
        Err(Unread::Rows { first, count }) => ImportPreview::BadRows { first, count },
        Err(unread) => return Err(refusal(unread)),
    }))
}

async fn create(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(options): Query<ImportOptions>,
    file: Body,
) -> Result<Json<ImportResult>> {
    let history = read(&ctx, &member, file, options).await?.map_err(refusal)?;
    let imported = member.begin_import(&ctx, history).await?;
    history_slices::finish(&ctx, member.id).await?;
    Ok(Json(imported.into()))
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member.begin_undoing_import(&tx, id).await?;
    tx.commit().await?;
    history_slices::finish(&ctx, member.id).await?;
    Ok(Json(Done {}))
}

async fn read(
    ctx: &AppContext,
    member: &Member,
    file: Body,
    options: ImportOptions,
) -> Result<Result<History, Unread>> {
    UPLOADS.hit(ctx, member.id).await?;
    let bytes = to_bytes(file, MAX_BYTES).await.map_err(|_| {
        Error::TooLarge(format!(
            "El archivo pesa más de {} MB, o no llegó entero.",
            MAX_BYTES >> 20
        ))
    })?;
    let now = ctx.now().with_timezone(&member.zone()).naive_local();
    let turn = heavy::UPLOADS.wait().await?;
    let reading = turn.run(move || read_history(&decode(&bytes), options, now));
    reading.await.map_err(Error::internal)
}

fn refusal(unread: Unread) -> Error {
    Error::invalid("file", unread.to_string())
}
