//! Lessons, their categories, and uploads.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use valka_domain::{
    SocialPost, Video,
    lesson::{CategoryForm, LessonContent, LessonForm},
};

use crate::{
    models::{lesson_categories::CategoryWithLessons, lessons},
    settings::Settings,
    storage::uploads::UploadKind,
};

typescript![
    Library,
    PlacedLesson,
    LessonForm,
    CategoryForm,
    Video,
    SocialPost,
    Upload,
    UploadLimits
];

#[derive(Serialize, JsonSchema, TS)]
pub struct Library {
    pub categories: Vec<LessonCategory>,
}

impl From<Vec<CategoryWithLessons>> for Library {
    fn from(categories: Vec<CategoryWithLessons>) -> Self {
        Self {
            categories: categories.into_iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct LessonCategory {
    pub id: i64,
    pub name: String,
    pub description: Option<String>,
    pub order: i32,
    pub lessons: Vec<Lesson>,
}

impl From<CategoryWithLessons> for LessonCategory {
    fn from(CategoryWithLessons { category, lessons }: CategoryWithLessons) -> Self {
        Self {
            id: category.id,
            name: category.name,
            description: category.description,
            order: category.position,
            lessons: lessons.iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Lesson {
    pub id: i64,
    pub category_id: i64,
    pub path: String,
    #[serde(flatten)]
    pub content: LessonContent,
    pub read_time_min: usize,
    pub revision: i32,
}

impl From<&lessons::Lesson> for Lesson {
    fn from(lesson: &lessons::Lesson) -> Self {
        let content = lesson.content();
        Self {
            id: lesson.id,
            category_id: lesson.category_id,
            path: lesson.path(),
            read_time_min: content.read_time_min(),
            revision: lesson.revision,
            content,
        }
    }
}

/// A lesson's form, with the category that it goes in.
#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct PlacedLesson {
    pub category_id: i64,
    #[serde(flatten)]
    pub form: LessonForm,
    /// When editing, the revision that was opened. Without it, the save replaces any other.
    pub revision: Option<i32>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct LibrarySearch {
    pub q: String,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Upload {
    /// A path on this site, to store as a `video_url` or a `cover_url`.
    pub url: String,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct UploadLimits {
    pub video: UploadLimit,
    pub cover: UploadLimit,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct UploadLimit {
    pub max_megabytes: u64,
    /// What the server says of a larger file.
    pub refusal: String,
}

impl UploadLimits {
    pub fn new(settings: &Settings) -> Self {
        let of = |kind: UploadKind| UploadLimit {
            max_megabytes: kind.max_megabytes(settings),
            refusal: kind.too_large(settings),
        };
        Self {
            video: of(UploadKind::Video),
            cover: of(UploadKind::Cover),
        }
    }
}
