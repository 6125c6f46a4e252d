//! The club's enrollments, completions and leave surveys, by the page or as CSV.

use chrono_tz::Tz;

use crate::{
    controllers::{
        download::{Csv, Download},
        prelude::*,
    },
    dtos::activity::{
        ActivityQuery, CompletionActivity, EnrollmentActivity, Paged, SpreadsheetRow, SurveyReport,
    },
    spreadsheets::csv_export::to_csv,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/admin/enrollments", enrollments)
        .get("/api/admin/enrollments.csv", export_enrollments)
        .get("/api/admin/completions", completions)
        .get("/api/admin/completions.csv", export_completions)
        .get("/api/admin/leave-surveys", surveys)
        .get("/api/admin/leave-surveys.csv", export_surveys)
}

async fn enrollments(
    CanSeeActivity(admin): CanSeeActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Json<Paged<EnrollmentActivity>>> {
    let listing = query.filter(&admin)?.enrollments();
    Ok(Json(listing.page(&ctx.db, query.page()?).await?.into()))
}

async fn completions(
    CanSeeActivity(admin): CanSeeActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Json<Paged<CompletionActivity>>> {
    let listing = query.filter(&admin)?.completions();
    Ok(Json(listing.page(&ctx.db, query.page()?).await?.into()))
}

async fn surveys(
    CanSeeActivity(admin): CanSeeActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Json<SurveyReport>> {
    let filter = query.filter(&admin)?;
    let page = filter.surveys().page(&ctx.db, query.page()?).await?;
    Ok(Json(SurveyReport::new(
        page,
        filter.survey_totals(&ctx).await?,
    )))
}

async fn export_enrollments(
    CanExportActivity(admin): CanExportActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Download<Csv>> {
    let listing = query.filter(&admin)?.enrollments();
    download(listing.all(&ctx.db).await?, admin.zone()).await
}

async fn export_completions(
    CanExportActivity(admin): CanExportActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Download<Csv>> {
    let listing = query.filter(&admin)?.completions();
    download(listing.all(&ctx.db).await?, admin.zone()).await
}

async fn export_surveys(
    CanExportActivity(admin): CanExportActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Download<Csv>> {
    let listing = query.filter(&admin)?.surveys();
    download(listing.all(&ctx.db).await?, admin.zone()).await
}

async fn download<Row: SpreadsheetRow + Send + 'static>(
    rows: Vec<Row>,
    zone: Tz,
) -> Result<Download<Csv>> {
    let write = move || to_csv(Row::HEADER, rows.into_iter().map(|row| row.cells(zone)));
    let csv = tokio::task::spawn_blocking(write)
        .await
        .map_err(Error::internal)??;
    Ok(Download {
        name: Row::FILE_STEM.to_owned(),
        format: Csv,
        content: csv,
    })
}
