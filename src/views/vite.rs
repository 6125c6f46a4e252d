//! The template function `vite(entry=...)`, which finds an entry's built files.

use std::collections::HashMap;

use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use crate::assets::Frontend;

/// More than there are islands.
const MOST_ENTRIES: usize = 512;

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
    let resolved = Cache::<String, Value>::new(MOST_ENTRIES);
    tera.register_function(
        "vite",
        move |arguments: Kwargs, _: &State| -> TeraResult<Value> {
            let name = arguments.must_get::<&str>("entry")?;
            if let Some(server) = &dev_server {
                let url = format!("{server}/{name}");
                return Value::try_from_serializable(&Entry {
                    url,
                    ..Entry::default()
                });
            }
            // A debug build follows the checkout, where the frontend may be rebuilt at any time.
            if cfg!(debug_assertions) {
                return resolve(&read_manifest(), name);
            }
            resolved.get_or_insert_with(name, || resolve(&read_manifest(), name))
        },
    );
}

fn read_manifest() -> Manifest {
    let file = Frontend::get(".vite/manifest.json");
    file.and_then(|file| serde_json::from_slice(&file.data).ok())
        .unwrap_or_default()
}

fn resolve(manifest: &Manifest, name: &str) -> TeraResult<Value> {
    let chunk = manifest
        .get(name)
        .ok_or_else(|| Error::message(format!("{name} is not built: run bin/build")))?;
    let mut entry = Entry {
        url: format!("/{}", chunk.file),
        ..Entry::default()
    };
    entry.add(manifest, chunk);
    Value::try_from_serializable(&entry)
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
