//! The layout of `src/`: dependencies point one way, and `Member` has an index.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use syn::{Item, UseTree};

/// A module may use only those on later lines, so there can be no cycle.
const LAYERS: &[&[&str]] = &[
    &["app"],
    &["controllers", "initializers", "tasks", "workers"],
    &["mailers", "metrics"],
    &["views"],
    &["dtos"],
    &["maintenance", "queries"],
    &["models"],
    &["assistant", "push", "queue", "spreadsheets", "storage"],
    &["context"],
    &["db"],
    &[
        "assets", "clock", "deadline", "figures", "heavy", "logging", "settings", "spool",
    ],
    &["error"],
];
/// They make the crates, or belong to the binary.
const OUTSIDE: [&str; 3] = ["lib", "main", "generate"];

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("give `{module}` a place in LAYERS"))
}

/// The top-level modules that a source names. `depth` is how many `super`s reach the crate's root.
fn modules_used(source: &str, depth: usize) -> BTreeSet<String> {
    let code: Vec<_> = (source.lines())
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    let mut used: BTreeSet<_> = (code.join("\n").split("crate::").skip(1))
        .filter_map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
        })
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect();
    add_imports(&syn::parse_file(source).unwrap().items, depth, &mut used);
    used
}

fn add_imports(items: &[Item], depth: usize, used: &mut BTreeSet<String>) {
    for item in items {
        match item {
            Item::Use(import) => add_tree(&import.tree, depth, used),
            Item::Mod(module) => {
                let inner = module.content.as_ref().map_or(&[][..], |(_, items)| items);
                add_imports(inner, depth + 1, used);
            }
            _ => {}
        }
    }
}

fn add_tree(tree: &UseTree, depth: usize, used: &mut BTreeSet<String>) {
    let name = match tree {
        UseTree::Path(path) if path.ident == "crate" => return add_tree(&path.tree, 0, used),
        UseTree::Path(path) if path.ident == "super" => {
            return add_tree(&path.tree, depth - 1, used);
        }
        UseTree::Group(group) => {
            return (group.items.iter()).for_each(|tree| add_tree(tree, depth, used));
        }
        UseTree::Path(path) => path.ident.to_string(),
        UseTree::Name(name) => name.ident.to_string(),
        UseTree::Rename(name) => name.ident.to_string(),
        UseTree::Glob(_) => "*".to_owned(),
    };
    if depth == 0 {
        used.insert(name);
    }
}

/// The path of each source under `src/`, without its extension, and its text.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let name = path.strip_prefix("src").unwrap().with_extension("");
        vec![(
            name.display().to_string(),
            fs::read_to_string(&path).unwrap(),
        )]
    };
    let entries = fs::read_dir(folder).unwrap();
    entries
        .flat_map(|entry| read(entry.unwrap().path()))
        .collect()
}

#[test]
fn a_module_uses_only_the_layers_below_it() {
    let mut breaches = Vec::new();
    for (path, source) in sources(Path::new("src")) {
        let modules: Vec<_> = path.split('/').filter(|part| *part != "mod").collect();
        if OUTSIDE.contains(&modules[0]) {
            continue;
        }
        for used in modules_used(&source, modules.len()) {
            if used != modules[0] && layer_of(&used) <= layer_of(modules[0]) {
                breaches.push(format!("src/{path}.rs uses `{used}`"));
            }
        }
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn a_dependency_is_seen_however_it_is_written() {
    let source = "
        //! See crate::app.
        use std::fs;
        use super::{sibling, super::views};
        use crate::{db::{cache, pool}, dtos as shapes};
        mod prelude { pub use super::super::super::queue; }
        fn work() { crate::workers::start(); }";

    let used: Vec<_> = modules_used(source, 2).into_iter().collect();

    assert_eq!(used, ["db", "dtos", "queue", "views", "workers"]);
}

#[test]
fn the_members_index_names_each_place_that_adds_methods_to_member() {
    let index = fs::read_to_string("src/models/members/mod.rs").unwrap();
    let is_listed = |path: &str| {
        let mut folders = Path::new(path).ancestors();
        folders.any(|folder| index.contains(&format!("`{}`", folder.display())) && folder != "")
    };

    let unlisted: Vec<_> = (sources(Path::new("src")).into_iter())
        .filter(|(_, source)| source.contains("impl Member {") && *source != index)
        .map(|(path, _)| path)
        .filter(|path| !is_listed(path))
        .collect();

    assert!(unlisted.is_empty(), "add to members/mod.rs: {unlisted:?}");
}
