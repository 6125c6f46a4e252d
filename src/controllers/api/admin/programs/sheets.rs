//! Whole programs as sheets. A request's body is the file itself, or the pasted text.

use axum::body::Body;
use futures_util::StreamExt;
use schemars::JsonSchema;
use serde::Deserialize;
use valka_domain::{
    Corrections,
    sheet::{SheetReading, check_size},
    text::slug,
};

use super::commit_and_show;
use crate::{
    controllers::{download::Download, prelude::*},
    dtos::{
        exercises::matching::NameMatch,
        program_editing::AdminProgram,
        sheet_preview::{ReadingChoices, SheetPreview},
    },
    models::{
        program_sessions,
        programs::{
            self,
            editing::{self, ImportChoices},
            sheet_file::{self, SheetFormat},
        },
        retry_keys::RetryKey,
    },
    queries::exercises::matching::match_names,
};

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/admin/program-previews", preview)
        .post("/api/admin/program-imports", import)
        .get("/api/admin/programs/{id}/sheet", export)
}

#[derive(Deserialize, JsonSchema)]
struct Corrected {
    /// What a person says that lines and columns are, as `0.12=day,0.3.2=sets`: a worksheet's index
    /// and a line's number, or those of a table's first line and a column's index. Up to 400.
    #[serde(default)]
    corrections: String,
}

#[derive(Deserialize, JsonSchema)]
struct PreviewQuery {
    /// Also gives each line with what it was taken for, and refuses no sheet for being empty.
    #[serde(default)]
    source: bool,
}

async fn preview(
    _: CanEditPrograms,
    State(ctx): State<AppContext>,
    Query(query): Query<PreviewQuery>,
    Query(corrected): Query<Corrected>,
    body: Body,
) -> Result<Json<SheetPreview>> {
    let reading = read_sheet(body, &corrected).await?;
    let (sheet, source) = match query.source {
        true => (reading.program, reading.source),
        false => (sheet_file::program_of(reading)?, Vec::new()),
    };
    let names = program_sessions::names_in(program_sessions::rows_of(&sheet));
    let exercise_names = NameMatch::all(match_names(&ctx.db, None, names).await?);
    Ok(Json(SheetPreview {
        sheet,
        exercise_names,
        source,
        choices: ReadingChoices::all(),
    }))
}

async fn import(
    CanEditPrograms(editor): CanEditPrograms,
    State(ctx): State<AppContext>,
    key: RetryKey,
    Query(choices): Query<ImportChoices>,
    Query(corrected): Query<Corrected>,
    body: Body,
) -> Result<Json<AdminProgram>> {
    let sheet = sheet_file::program_of(read_sheet(body, &corrected).await?)?;
    let tx = ctx.begin().await?;
    let import = async {
        let program = editing::import(&tx, sheet, choices).await?;
        (editor.audit_creation(&tx, program, "desde una planilla")).await
    };
    let program = editor.create_once(&tx, key, import).await?;
    commit_and_show(tx, program).await
}

#[derive(Deserialize, JsonSchema)]
struct ExportQuery {
    #[serde(default)]
    format: SheetFormat,
}

async fn export(
    _: CanExportPrograms,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Query(ExportQuery { format }): Query<ExportQuery>,
) -> Result<Download<SheetFormat>> {
    let program = programs::find(&ctx.db, id).await?;
    Ok(Download {
        name: slug(&format!("programa {}", program.name)),
        format,
        content: sheet_file::write(program.to_sheet(&ctx.db).await?, format)
            .await?
            .into(),
    })
}

async fn read_sheet(body: Body, corrected: &Corrected) -> Result<SheetReading> {
    let corrections = Corrections::parse(&corrected.corrections)
        .map_err(|cause| Error::invalid("corrections", cause))?;
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await {
        let cut =
            |_| Error::BadRequest("El archivo llegó incompleto. Intentá de nuevo.".to_owned());
        bytes.extend_from_slice(&chunk.map_err(cut)?);
        check_size(bytes.len()).map_err(Error::TooLarge)?;
    }
    sheet_file::reading(bytes, corrections).await
}
