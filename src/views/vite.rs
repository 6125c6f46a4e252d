//! The template function `vite(entry=...)`, which finds an entry's built files.

use std::{collections::HashMap, sync::OnceLock};

use serde::{Deserialize, Serialize};
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use crate::assets::Frontend;

type Manifest = HashMap<String, Chunk>;

#[derive(Deserialize)]
struct Chunk {
    file: String,
    #[serde(default)]
    css: Vec<String>,
    #[serde(default)]
    imports: Vec<String>,
    #[serde(default)]
    assets: Vec<String>,
}

#[derive(Default, Serialize)]
struct Entry {
    url: String,
    styles: Vec<String>,
    preloads: Vec<String>,
    fonts: Vec<String>,
}

pub fn register(tera: &mut Tera, dev_server: Option<String>) {
    let embedded = OnceLock::new();
    tera.register_function(
        "vite",
        move |arguments: Kwargs, _: &State| -> TeraResult<Value> {
            let name = arguments.must_get::<&str>("entry")?;
            let entry = match &dev_server {
                Some(server) => Entry {
                    url: format!("{server}/{name}"),
                    ..Entry::default()
                },
                // A debug build follows the checkout, where the frontend may be rebuilt at any time.
                None if cfg!(debug_assertions) => resolve(&read_manifest(), name)?,
                None => resolve(embedded.get_or_init(read_manifest), name)?,
            };
            Value::try_from_serializable(&entry)
        },
    );
}

fn read_manifest() -> Manifest {
    let file = Frontend::get(".vite/manifest.json");
    file.and_then(|file| serde_json::from_slice(&file.data).ok())
        .unwrap_or_default()
}

fn resolve(manifest: &Manifest, name: &str) -> TeraResult<Entry> {
    let chunk = manifest
        .get(name)
        .ok_or_else(|| Error::message(format!("{name} is not built: run bin/build")))?;
    let mut entry = Entry {
        url: format!("/{}", chunk.file),
        ..Entry::default()
    };
    entry.add(manifest, chunk);
    Ok(entry)
}

impl Entry {
    fn add(&mut self, manifest: &Manifest, chunk: &Chunk) {
        for file in &chunk.css {
            add_once(&mut self.styles, file);
        }
        for file in chunk.assets.iter().filter(|file| file.ends_with(".woff2")) {
            add_once(&mut self.fonts, file);
        }
        for import in chunk.imports.iter().filter_map(|name| manifest.get(name)) {
            if add_once(&mut self.preloads, &import.file) {
                self.add(manifest, import);
            }
        }
    }
}

fn add_once(urls: &mut Vec<String>, file: &str) -> bool {
    let url = format!("/{file}");
    let is_new = !urls.contains(&url);
    if is_new {
        urls.push(url);
    }
    is_new
}
