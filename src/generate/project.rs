//! What the checkout already has. It is read from the sources, so no database is needed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Result, name::Name};

const MODELS: &str = "src/models";

/// The table that a reference points to.
#[derive(Clone, Serialize)]
pub struct Parent {
    table: String,
    /// Under `models`, as in `chat::turns`.
    module: String,
    pub has_uuid: bool,
    /// Whether a generator wrote its tests, which can then make a row for others.
    has_sample: bool,
}

impl Parent {
    pub fn is_members(&self) -> bool {
        self.table == "members"
    }
}

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).map_err(|cause| format!("Cannot read {}: {cause}.", path.display()))
}

/// Sorted, and from every folder below.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.path() {
            path if path.is_dir() => files.extend(files_under(path)),
            path => files.push(path),
        }
    }
    files.sort();
    files
}

pub fn file_containing(folder: &str, text: &str) -> Option<PathBuf> {
    files_under(folder)
        .into_iter()
        .find(|path| read(path).is_ok_and(|source| source.contains(text)))
}

/// Refuses `what` if a file under `folder` has the `text` that would declare it.
pub fn check_absent(what: &str, folder: &str, text: &str) -> Result<()> {
    file_containing(folder, text).map_or(Ok(()), |path| {
        Err(format!("{what} already exists, in {}.", path.display()))
    })
}

/// Refuses a path that a controller serves, or serves something under.
pub fn check_new_route(path: &str) -> Result<()> {
    for quoted in [format!("\"{path}\""), format!("\"{path}/")] {
        check_absent(&format!("The route {path}"), "src/controllers", &quoted)?;
    }
    Ok(())
}

pub fn model_of(table: &Name) -> Option<PathBuf> {
    file_containing(MODELS, &format!("table_name = \"{table}\""))
}

pub fn parent(table: &Name) -> Result<Parent> {
    let path = model_of(table).ok_or(format!("No model has a table `{table}` to refer to."))?;
    let source = read(&path)?;
    let has_uuid = source.contains("pub id: Uuid,");
    if !has_uuid && !source.contains("pub id: i64,") {
        return Err(format!("The table `{table}` has no `id` to refer to."));
    }
    let tests = read(format!("tests/{table}.rs")).unwrap_or_default();
    Ok(Parent {
        table: table.to_string(),
        module: public_module(&path)?,
        has_uuid,
        has_sample: tests.contains("pub async fn sample("),
    })
}

fn public_module(model: &Path) -> Result<String> {
    let stem = model.with_extension("");
    let parts = stem.iter().skip(Path::new(MODELS).iter().count());
    let (mut folder, mut modules) = (PathBuf::from(MODELS), Vec::new());
    for module in parts.map(|part| part.to_string_lossy()) {
        if module == "mod" {
            break;
        }
        let list = folder.join("mod.rs");
        if !read(&list)?.contains(&format!("pub mod {module};")) {
            return Err(format!(
                "To refer to its table, make `{module}` public in {}.",
                list.display()
            ));
        }
        folder.push(module.as_ref());
        modules.push(module);
    }
    Ok(modules.join("::"))
}
