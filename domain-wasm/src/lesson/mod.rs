//! The library's rules: what a lesson and a category may hold, and how long a lesson takes to read.

mod list;
mod search;

use serde::{Deserialize, Serialize};

use crate::{
    check_video_url,
    text::TypedNumber,
    validation::{Checked, CheckedValue, FieldErrors, optional_text, required_line},
};
pub use list::TypedList;
pub use search::LessonSearch;

/// How many of a lesson's bullets are its key ideas.
pub const KEY_IDEAS: usize = 3;
const WORDS_PER_MINUTE: usize = 200;
const MAX_TITLE: usize = 120;
const MAX_TASK: usize = 4000;
const MAX_CATEGORY_NAME: usize = 80;
const MAX_CATEGORY_DESCRIPTION: usize = 500;
const MAX_CATEGORY_ORDER: u16 = 9999;

/// A lesson as an admin typed it.
#[derive(Debug, Default, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["title"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct LessonForm {
    pub title: String,
    pub video_url: Option<String>,
    pub bullets: TypedList,
    pub errors: TypedList,
    pub task: Option<String>,
    pub applicable_task: Option<String>,
}

/// What a lesson says, once checked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LessonContent {
    pub title: String,
    pub video_url: Option<String>,
    pub bullets: Vec<String>,
    pub errors: Vec<String>,
    pub task: Option<String>,
    pub applicable_task: Option<String>,
}

impl LessonForm {
    pub fn check(&self) -> Checked<LessonContent> {
        let mut problems = FieldErrors::default();
        let title = required_line(&self.title, MAX_TITLE, "El título es obligatorio");
        let title = problems.check("title", title);
        let video_url = check_video_url(self.video_url.as_deref().unwrap_or_default());
        let video_url = problems.check("video_url", video_url);
        let bullets = problems.check("bullets", self.bullets.check());
        let errors = problems.check("errors", self.errors.check());
        let task = problems.check("task", paragraphs(self.task.as_deref(), MAX_TASK));
        let applicable_task = paragraphs(self.applicable_task.as_deref(), MAX_TASK);
        let applicable_task = problems.check("applicable_task", applicable_task);
        problems.finish(|| {
            Some(LessonContent {
                title: title?,
                video_url: video_url?,
                bullets: bullets?,
                errors: errors?,
                task: task?,
                applicable_task: applicable_task?,
            })
        })
    }
}

impl LessonContent {
    /// Whole minutes, rounded up, and never less than one.
    pub fn read_time_min(&self) -> usize {
        let words = self.texts().flat_map(str::split_whitespace).count();
        words.div_ceil(WORDS_PER_MINUTE).max(1)
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        [&self.title]
            .into_iter()
            .chain(&self.bullets)
            .chain(&self.errors)
            .chain(&self.task)
            .chain(&self.applicable_task)
            .map(String::as_str)
    }
}

/// A category as an admin typed it.
#[derive(Debug, Default, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["name"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct CategoryForm {
    pub name: String,
    pub description: Option<String>,
    pub order: Option<TypedNumber>,
}

/// A checked category. With no `order`, a new one goes last and a stored one stays in place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CategoryDetails {
    pub name: String,
    pub description: Option<String>,
    pub order: Option<u16>,
}

impl CategoryForm {
    pub fn check(&self) -> Checked<CategoryDetails> {
        let mut problems = FieldErrors::default();
        let name = required_line(&self.name, MAX_CATEGORY_NAME, "El nombre es obligatorio");
        let name = problems.check("name", name);
        let description = paragraphs(self.description.as_deref(), MAX_CATEGORY_DESCRIPTION);
        let description = problems.check("description", description);
        let order = problems.check("order", order(self.order.as_ref()));
        problems.finish(|| {
            Some(CategoryDetails {
                name: name?,
                description: description?,
                order: order?,
            })
        })
    }
}

fn paragraphs(typed: Option<&str>, max: usize) -> CheckedValue<Option<String>> {
    optional_text(&typed.unwrap_or_default().replace("\r\n", "\n"), max)
}

fn order(typed: Option<&TypedNumber>) -> CheckedValue<Option<u16>> {
    match typed {
        None => Ok(None),
        Some(TypedNumber::Text(text)) if text.trim().is_empty() => Ok(None),
        Some(number) => number
            .value()
            .filter(|n| n.fract() == 0.0 && (0.0..=f64::from(MAX_CATEGORY_ORDER)).contains(n))
            .map(|n| Some(n as u16))
            .ok_or_else(|| {
                format!("El orden debe ser un número entero entre 0 y {MAX_CATEGORY_ORDER}.")
            }),
    }
}
