//! The files that travel with the binary. A debug build reads them from the checkout instead.

use rust_embed::Embed;

use crate::error::{Error, Result};

/// Views, mail, starter content and static files.
#[derive(Embed)]
#[folder = "assets"]
pub struct Assets;

/// What Vite builds. A release cannot be compiled without it.
#[derive(Embed)]
#[folder = "frontend/dist"]
#[cfg_attr(debug_assertions, allow_missing = true)]
pub struct Frontend;

impl Assets {
    pub fn text(path: &str) -> Result<String> {
        let file =
            Self::get(path).ok_or_else(|| Error::internal(format!("assets/{path} is missing")))?;
        String::from_utf8(file.data.into_owned()).map_err(Error::internal)
    }

    /// The paths that begin with `prefix`, sorted.
    pub fn paths_under(prefix: &str) -> Vec<String> {
        let mut paths: Vec<_> = Self::iter()
            .filter(|path| path.starts_with(prefix))
            .map(String::from)
            .collect();
        paths.sort();
        paths
    }
}
