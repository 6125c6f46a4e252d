//! What a generator will write. It is all worked out first, so that a refusal leaves no trace.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde::Serialize;
use tera::{Context, Delimiters, Tera};

use super::{Result, project};

const TEMPLATES: &str = ".loco-templates";

pub struct Changes {
    tera: Tera,
    variables: Context,
    files: BTreeMap<String, String>,
    advice: Vec<String>,
}

impl Changes {
    pub fn new() -> Result<Self> {
        if !Path::new(TEMPLATES).is_dir() {
            return Err(format!(
                "There is no {TEMPLATES} here. Run this from the root of a checkout."
            ));
        }
        let mut tera = Tera::new();
        // Braces belong to the Rust, JSX and Tera that the templates write.
        let delimiters = Delimiters {
            block_start: "[%".into(),
            block_end: "%]".into(),
            variable_start: "[[".into(),
            variable_end: "]]".into(),
            comment_start: "[#".into(),
            comment_end: "#]".into(),
        };
        tera.set_delimiters(delimiters)
            .map_err(|cause| cause.to_string())?;
        Ok(Self {
            tera,
            variables: Context::new(),
            files: BTreeMap::new(),
            advice: Vec::new(),
        })
    }

    /// Gives the templates a variable.
    pub fn set(&mut self, name: &'static str, value: &impl Serialize) {
        self.variables.insert(name, value);
    }

    /// What to do next, printed once all is written.
    pub fn advise(&mut self, advice: impl Into<String>) {
        self.advice.push(advice.into());
    }

    pub fn create(&mut self, path: String, template: &str) -> Result<()> {
        if Path::new(&path).exists() {
            return Err(format!("{path} already exists."));
        }
        let template = format!("{TEMPLATES}/{template}.t");
        let source = without_tag_lines(&project::read(&template)?);
        let text = self.tera.render_str(&source, &self.variables, false);
        let text = text.map_err(|cause| format!("Cannot render {template}: {cause}"))?;
        self.files.insert(path, text);
        Ok(())
    }

    /// Creates a module beside the file `list`, and declares it there with `keyword`.
    pub fn create_module(
        &mut self,
        list: &str,
        keyword: &str,
        module: &str,
        template: &str,
    ) -> Result<()> {
        let folder = list.rsplit_once('/').map_or(".", |(folder, _)| folder);
        self.create(format!("{folder}/{module}.rs"), template)?;
        let mut lines = self.lines_of(list)?;
        let declared = lines.iter().enumerate().filter_map(|(at, line)| {
            let rest = line.trim_start_matches("pub ").strip_prefix("mod ")?;
            Some((at, rest.trim_end_matches([';', ' ', '{'])))
        });
        let declared: Vec<_> = declared.collect();
        if declared.iter().any(|(_, name)| *name == module) {
            return Err(format!("The module `{module}` already exists, in {list}."));
        }
        // rustfmt sorts it into the first run of declarations.
        let (first, _) = declared
            .first()
            .ok_or(format!("{list} declares no module."))?;
        lines.insert(first + 1, format!("{keyword} {module};"));
        self.keep(list, &lines);
        Ok(())
    }

    /// Creates a controller in a folder of `src/controllers`, and serves its routes.
    pub fn add_controller(&mut self, folder: &str, module: &str, template: &str) -> Result<()> {
        let list = format!("src/controllers/{folder}/mod.rs");
        self.create_module(&list, "mod", module, template)?;
        self.add_to_list(&list, "merge_all(vec![", &format!("{module}::routes(),"))
    }

    pub fn add_access_rules(&mut self, module: &str, template: &str) -> Result<()> {
        let list = "tests/access/mod.rs";
        self.create_module(list, "mod", module, template)?;
        self.add_to_list(list, "let areas = [", &format!("{module}::rules(),"))
    }

    /// Adds `item` in order to the list, of one item a line, that the line with `opening` opens.
    pub fn add_to_list(&mut self, path: &str, opening: &str, item: &str) -> Result<()> {
        self.insert(path, opening, item, |lines, opening| {
            let comes_before = |line: &&String| line.ends_with(',') && line.trim() < item;
            opening + 1 + lines[opening + 1..].iter().take_while(comes_before).count()
        })
    }

    pub fn add_above(&mut self, path: &str, landmark: &str, line: &str) -> Result<()> {
        self.insert(path, landmark, line, |_, landmark| landmark)
    }

    pub fn add_below(&mut self, path: &str, landmark: &str, line: &str) -> Result<()> {
        self.insert(path, landmark, line, |_, landmark| landmark + 1)
    }

    fn insert(
        &mut self,
        path: &str,
        landmark: &str,
        line: &str,
        place: impl FnOnce(&[String], usize) -> usize,
    ) -> Result<()> {
        let mut lines = self.lines_of(path)?;
        let found = lines.iter().position(|line| line.contains(landmark));
        let found = found.ok_or(format!(
            "{path} has no `{landmark}`, which src/generate looks for to add a line."
        ))?;
        let at = place(&lines, found);
        // rustfmt leaves a macro's arguments and a template as they are.
        let beside = lines[at - 1..=at].iter();
        let indent = beside.map(|line| line.len() - line.trim_start().len());
        lines.insert(at, " ".repeat(indent.max().unwrap_or(0)) + line);
        self.keep(path, &lines);
        Ok(())
    }

    fn lines_of(&self, path: &str) -> Result<Vec<String>> {
        let text = self.files.get(path).cloned();
        let text = text.map_or_else(|| project::read(path), Ok)?;
        Ok(text.lines().map(str::to_owned).collect())
    }

    fn keep(&mut self, path: &str, lines: &[String]) {
        self.files.insert(path.to_owned(), lines.join("\n") + "\n");
    }

    pub fn write(self) -> Result<()> {
        for (path, text) in &self.files {
            let path = Path::new(path);
            let verb = if path.exists() { "changed" } else { "created" };
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(path, text))
                .map_err(|cause| format!("Cannot write {}: {cause}.", path.display()))?;
            println!("{verb} {}", path.display());
        }
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.args(["--edition", "2024"]);
        self.format(&["rs"], rustfmt, "cargo fmt --all");
        self.format(&["ts", "tsx"], biome(), "npm run format");
        for advice in &self.advice {
            println!("{advice}");
        }
        Ok(())
    }

    /// The code is right without its formatter, so a missing one is only mentioned.
    fn format(&self, extensions: &[&str], mut formatter: Command, by_hand: &str) {
        let is_its_own = |path: &&String| {
            path.rsplit_once('.')
                .is_some_and(|(_, extension)| extensions.contains(&extension))
        };
        let paths: Vec<_> = self.files.keys().filter(is_its_own).collect();
        if paths.is_empty() {
            return;
        }
        let outcome = formatter.args(paths).output();
        if !outcome.is_ok_and(|output| output.status.success()) {
            eprintln!("Some files could not be formatted: run `{by_hand}`.");
        }
    }
}

fn biome() -> Command {
    let mut biome = Command::new("node_modules/.bin/biome");
    biome.args(["check", "--write"]);
    // Where bin/build links Node.js on a machine that lacks it.
    let mut folders = vec![PathBuf::from("target/tool-links")];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    biome.envs(env::join_paths(folders).map(|path| ("PATH", path)));
    biome
}

/// A line that is only one `[% tag %]` leaves no blank line behind.
fn without_tag_lines(template: &str) -> String {
    let is_tag =
        |line: &&str| line.starts_with("[%") && line.find("%]") == Some(line.len() - "%]".len());
    template
        .split_inclusive('\n')
        .map(|line| Some(line.trim()).filter(is_tag).unwrap_or(line))
        .collect()
}
