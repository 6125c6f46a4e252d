//! Everything that the club holds about the member, as a download.

use schemars::JsonSchema;
use serde::Deserialize;
use valka_domain::text::slug;

use crate::{
    controllers::{
        download::{Content, Download, FileFormat},
        prelude::*,
    },
    heavy,
    models::{avatars, club},
    queries::personal_data,
};

pub fn routes() -> Routes {
    Routes::new().get("/api/me/export", show)
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Json,
    /// A ZIP archive, with a file for each table.
    Csv,
}

impl FileFormat for Format {
    const ALL: &[Self] = &[Self::Json, Self::Csv];

    fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "zip",
        }
    }

    fn media_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Csv => "application/zip",
        }
    }
}

#[derive(Deserialize, JsonSchema)]
struct ExportQuery {
    #[serde(default)]
    format: Format,
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(ExportQuery { format }): Query<ExportQuery>,
) -> Result<Download<Format>> {
    personal_data::EXPORTS.hit(&ctx, member.id).await?;
    let turn = heavy::EXPORTS.wait().await?;
    let sections = member.personal_data(&ctx).await?;
    let photo = avatars::jpeg_of(&ctx.db, member.id).await?;
    let written = turn.run(move || match format {
        Format::Json => personal_data::to_json(sections),
        Format::Csv => personal_data::to_csv_archive(sections, photo),
    });
    let file = written.await.map_err(Error::internal)?;
    let club = slug(&club::current(&ctx).await?.name);
    Ok(Download {
        name: format!("{club}-{}", member.date_at(ctx.now())),
        format,
        content: Content::spooled(file.map_err(Error::internal)?)?,
    })
}
