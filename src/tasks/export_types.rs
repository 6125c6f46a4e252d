//! Writes the TypeScript types of the API. `bin/build` runs it, so they are never stale.

use std::{env, fs, path::Path};

use async_trait::async_trait;
use loco_rs::{
    Result,
    app::AppContext,
    task::{Task, TaskInfo, Vars},
};

const NAME: &str = "export_types";
const FOLDER: &str = "frontend/src/shared/generated";

pub struct ExportTypes;

#[async_trait]
impl Task for ExportTypes {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: NAME.to_owned(),
            detail: format!("Write {FOLDER}/types.ts"),
        }
    }

    async fn run(&self, _ctx: &AppContext, _vars: &Vars) -> Result<()> {
        Self::write()
    }
}

impl ExportTypes {
    /// Loco opens the database before any task, so `main` looks for this one first.
    pub fn is_asked() -> bool {
        env::args_os().skip(1).eq(["task", NAME])
    }

    pub fn write() -> Result<()> {
        let (path, types) = (
            Path::new(FOLDER).join("types.ts"),
            crate::dtos::typescript()?,
        );
        // An untouched file spares the frontend a rebuild.
        if fs::read_to_string(&path).ok().as_ref() != Some(&types) {
            fs::create_dir_all(FOLDER)?;
            fs::write(path, types)?;
        }
        Ok(())
    }
}
