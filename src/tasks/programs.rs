//! Imports and exports whole programs as sheets.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::AppContext,
    task::{Task, TaskInfo, Tasks, Vars},
};
use valka_domain::program::Level;

use super::arguments::{option, switch};
use crate::{
    context::ContextExt,
    models::programs::{
        self,
        editing::{self, ImportChoices, ManagedProgram},
        sheet_file::{self, SheetFormat},
    },
};

pub fn register(tasks: &mut Tasks) {
    tasks.register(ImportProgram);
    tasks.register(ExportProgram);
}

struct ImportProgram;

#[async_trait]
impl Task for ImportProgram {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "import_program".to_owned(),
            detail:
                "Import a sheet: file:PATH [name:NAME] [level:LEVEL] [active:false] [preview:true]"
                    .to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        let path = Path::new(vars.cli_arg("file")?);
        let choices = ImportChoices {
            name: vars.cli.get("name").cloned(),
            level: option(
                vars,
                "level",
                "beginner, intermediate or advanced",
                Level::parse,
            )?,
            active: switch(vars, "active")?,
        };
        let mut sheet = sheet_file::read(read_head(path)?).await?;
        for warning in &sheet.warnings {
            eprintln!("{}", warning.message);
        }
        let file_name = path
            .file_stem()
            .map(|stem| stem.to_string_lossy().into_owned());
        sheet.name = sheet.name.or(file_name);
        if switch(vars, "preview")? == Some(true) {
            print!("{}", sheet.to_text('\t'));
            return Ok(());
        }
        super::migrate(ctx).await?;
        let weeks = sheet.weeks.len();
        let sessions: usize = sheet.weeks.iter().map(|week| week.sessions.len()).sum();
        let tx = ctx.begin().await?;
        let program = editing::import(&tx, sheet, choices).await?;
        tx.commit().await?;
        println!(
            "Imported \"{}\" as id:{} (weeks: {weeks}, sessions: {sessions}).",
            program.name, program.id
        );
        Ok(())
    }
}

struct ExportProgram;

#[async_trait]
impl Task for ExportProgram {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "export_program".to_owned(),
            detail: "Export a program: id:ID [file:PATH.xlsx|csv|tsv]. With no id, lists the ids"
                .to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        super::migrate(ctx).await?;
        let Some(id) = option(vars, "id", "a number", |id| id.parse().ok())? else {
            for managed in ManagedProgram::all(ctx).await? {
                println!(
                    "id:{}\t{}",
                    managed.listing.program.id, managed.listing.program.name
                );
            }
            return Err(Error::string("Choose a program with id:ID."));
        };
        let sheet = programs::find(&ctx.db, id).await?.to_sheet(&ctx.db).await?;
        let format_of = |path: &str| SheetFormat::from_extension(path.rsplit_once('.')?.1);
        let Some(format) = option(
            vars,
            "file",
            "a path that ends in .xlsx, .csv or .tsv",
            format_of,
        )?
        else {
            return Ok(std::io::stdout().write_all(sheet.to_text('\t').as_bytes())?);
        };
        let path = vars.cli_arg("file")?;
        let bytes = sheet_file::write(sheet, format).await?;
        // It may be the coach's own workbook, so it is never overwritten.
        let written = File::create_new(path).and_then(|mut file| file.write_all(&bytes));
        written.map_err(|cause| Error::Message(format!("Cannot write {path}: {cause}")))?;
        println!("Wrote {path}.");
        Ok(())
    }
}

/// One byte past the limit is enough to refuse a file.
fn read_head(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(sheet_file::MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|cause| Error::Message(format!("Cannot read {}: {cause}", path.display())))?;
    Ok(bytes)
}
