//! The club's enrollments, completions and leave surveys, by the page or as CSV.

use sea_orm::{EntityTrait, FromQueryResult};

use crate::{
    controllers::{
        download::{Content, Csv, Download},
        prelude::*,
    },
    db::listing::Listing,
    dtos::activity::{
        ActivityQuery, CompletionActivity, EnrollmentActivity, Paged, SpreadsheetRow, SurveyReport,
    },
    heavy,
    models::{audit::StaffAction, members::Member},
    spool,
    spreadsheets::csv_export::CsvWriter,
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
    download(&ctx, &admin, listing).await
}

async fn export_completions(
    CanExportActivity(admin): CanExportActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Download<Csv>> {
    let listing = query.filter(&admin)?.completions();
    download(&ctx, &admin, listing).await
}

async fn export_surveys(
    CanExportActivity(admin): CanExportActivity,
    State(ctx): State<AppContext>,
    Query(query): Query<ActivityQuery>,
) -> Result<Download<Csv>> {
    let listing = query.filter(&admin)?.surveys();
    download(&ctx, &admin, listing).await
}

async fn download<
    E: EntityTrait<Model: Sync>,
    Row: SpreadsheetRow + FromQueryResult + Send + Sync,
>(
    ctx: &AppContext,
    admin: &Member,
    listing: Listing<E, Row>,
) -> Result<Download<Csv>> {
    let _turn = heavy::EXPORTS.wait().await?;
    let zone = admin.zone();
    let mut csv = CsvWriter::new(spool::empty(), Row::HEADER).map_err(Error::internal)?;
    let write = |row: Row| csv.write(row.cells(zone)).map_err(Error::internal);
    let rows = listing.export(&ctx.db, write).await?;
    let content = Content::spooled(csv.finish().map_err(Error::internal)?)?;
    let detail = format!("{}.csv, filas: {rows}", Row::FILE_STEM);
    let tx = ctx.begin().await?;
    admin
        .audit(&tx, StaffAction::ActivityExported, None, &detail)
        .await?;
    tx.commit().await?;
    Ok(Download {
        name: Row::FILE_STEM.to_owned(),
        format: Csv,
        content,
    })
}
