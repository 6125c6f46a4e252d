//! The Tera templates, and the contexts that they are given.

pub mod club;
pub mod exercises;
mod filters;
pub mod library;
mod page_shell;
pub mod programs;
pub mod questions;
mod session_outline;
pub mod site;
mod vite;

pub use filters::script_json;
pub use page_shell::PageShell;
use tera::{Context, Tera};

use crate::{
    assets::Assets,
    error::{Error, Result},
    settings::Settings,
};

/// As much of a page's description as search engines show.
const DESCRIPTION_LENGTH: usize = 160;

pub struct Views {
    tera: Tera,
    /// With Vite's development server on, templates are read anew for each page.
    pub reloads: bool,
}

impl Views {
    pub fn load(settings: &Settings) -> Result<Self> {
        let mut tera = Tera::new();
        filters::register(&mut tera);
        vite::register(&mut tera, settings.vite_url.clone());
        let globals = tera.global_context();
        globals.insert("public_url", &settings.public_url);
        globals.insert("mail_enabled", &settings.mail_enabled());
        globals.insert("min_password_length", &settings.min_password_length);
        globals.insert("vite_url", &settings.vite_url);
        add_templates(&mut tera)?;
        Ok(Self {
            tera,
            reloads: settings.vite_url.is_some(),
        })
    }

    pub fn render(&self, template: &str, context: &Context) -> Result<String> {
        if !self.reloads {
            return self.tera.render(template, context).map_err(Error::internal);
        }
        let mut tera = self.tera.clone();
        add_templates(&mut tera)?;
        tera.render(template, context).map_err(Error::internal)
    }

    /// What goes in a [`PageShell`]'s hole.
    pub fn render_personal(&self, part: &str, context: &Context) -> Result<String> {
        self.render(&format!("personal/{part}.html"), context)
    }
}

/// Pages are named by their path under `assets/views`, and mail as `mail/...`.
fn add_templates(tera: &mut Tera) -> Result<()> {
    let paths = [Assets::paths_under("views/"), Assets::paths_under("mail/")].concat();
    let templates = paths
        .iter()
        .map(|path| Ok((path.trim_start_matches("views/"), Assets::text(path)?)));
    tera.add_raw_templates(templates.collect::<Result<Vec<_>>>()?)
        .map_err(Error::internal)
}
