//! The member's own records.

use schemars::JsonSchema;
use serde::Deserialize;
use valka_domain::record::RecordForm;

use crate::{
    controllers::prelude::*,
    dtos::profiles::records::{PersonalRecord, RecordSeries},
    models::retry_keys::RetryKey,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/records", list)
        .get("/api/records/series", list_series)
        .post("/api/records", create)
        .put("/api/records/{id}", update)
        .delete("/api/records/{id}", destroy)
}

#[derive(Deserialize, JsonSchema)]
struct LimitQuery {
    limit: Option<u32>,
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(latest): Query<LimitQuery>,
) -> Result<Json<Vec<PersonalRecord>>> {
    let records = member
        .recent_records(&ctx.db, latest.limit.map(u64::from))
        .await?;
    Ok(Json(records.into_iter().map(Into::into).collect()))
}

async fn list_series(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Vec<RecordSeries>>> {
    let series = member.record_series(&ctx.db).await?;
    Ok(Json(series.into_iter().map(Into::into).collect()))
}

async fn create(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(form): Json<RecordForm>,
) -> Result<Json<PersonalRecord>> {
    let tx = ctx.begin().await?;
    let add = member.add_record(&tx, &form);
    let record = member.create_once(&tx, key, add).await?;
    tx.commit().await?;
    Ok(Json(record.into()))
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(form): Json<RecordForm>,
) -> Result<Json<PersonalRecord>> {
    let tx = ctx.begin().await?;
    let record = member.change_record(&tx, id, &form).await?;
    tx.commit().await?;
    Ok(Json(record.into()))
}

async fn destroy(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<PersonalRecord>> {
    let tx = ctx.begin().await?;
    let record = member.delete_record(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(record.into()))
}
