//! A lesson of the public library.

use std::sync::Arc;

use valka_domain::{lesson::LessonContent, text::slug};

use super::{
    lesson_categories::{self, LessonCategory},
    prelude::*,
};
use crate::db::{
    cache::{self, Cached},
    cache_versions::CacheVersions,
};

const MAX_LESSONS: u64 = 1000;

pub type Lesson = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "lessons")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub category_id: i64,
    pub title: String,
    pub bullets: Document<Vec<String>>,
    pub errors: Document<Vec<String>>,
    pub task: Option<String>,
    pub applicable_task: Option<String>,
    pub video_url: Option<String>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
    /// Rises with each edit, so that one admin cannot overwrite another.
    pub revision: i32,
    #[sea_orm(belongs_to, from = "category_id", to = "id")]
    pub category: BelongsTo<super::lesson_categories::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

impl Lesson {
    pub fn path(&self) -> String {
        format!("/library/{}", slug(&format!("{} {}", self.id, self.title)))
    }

    pub fn content(&self) -> LessonContent {
        LessonContent {
            title: self.title.clone(),
            video_url: self.video_url.clone(),
            bullets: self.bullets.to_vec(),
            errors: self.errors.to_vec(),
            task: self.task.clone(),
            applicable_task: self.applicable_task.clone(),
        }
    }
}

pub async fn find(db: &impl ConnectionTrait, id: i64) -> Result<Option<(Lesson, LessonCategory)>> {
    Ok(Entity::find_by_id(id)
        .find_both_related(lesson_categories::Entity)
        .one(db)
        .await?)
}

pub async fn create(tx: &Transaction, category_id: i64, content: LessonContent) -> Result<Lesson> {
    if Entity::find().count(tx).await? >= MAX_LESSONS {
        return Err(Error::Conflict(format!(
            "La biblioteca ya tiene el máximo de {MAX_LESSONS} lecciones."
        )));
    }
    let lesson = ActiveModel {
        created_at: Set(tx.now),
        revision: Set(1),
        ..written(tx, category_id, content).await?
    };
    Ok(lesson.insert(tx).await?)
}

/// `revision` is the one that the admin opened; without it, any is replaced. Saving what is already
/// there is no conflict, so a save whose answer was lost can be repeated.
pub async fn update(
    tx: &Transaction,
    id: i64,
    revision: Option<i32>,
    category_id: i64,
    content: LessonContent,
) -> Result<Lesson> {
    // The category is locked before its lesson, as when it is deleted.
    let changes = written(tx, category_id, content.clone()).await?;
    let stored = Entity::find_by_id(id).lock_exclusive().one(tx).await?;
    let stored = stored.ok_or_else(not_found)?;
    if stored.category_id == category_id && stored.content() == content {
        return Ok(stored);
    }
    if revision.is_some_and(|opened| opened != stored.revision) {
        return Err(Error::conflict(
            "Otra persona guardó cambios en esta lección mientras la editabas.",
        ));
    }
    let lesson = ActiveModel {
        id: Set(id),
        revision: Set(stored.revision + 1),
        ..changes
    };
    Ok(lesson.update(tx).await?)
}

pub async fn delete(tx: &Transaction, id: i64) -> Result<()> {
    let deleted = Entity::delete_by_id(id).exec(tx).await?;
    (deleted.rows_affected > 0)
        .then_some(())
        .ok_or_else(not_found)
}

async fn written(
    tx: &Transaction,
    category_id: i64,
    content: LessonContent,
) -> Result<ActiveModel> {
    // The lock keeps the category from being deleted under the lesson.
    let category = lesson_categories::Entity::find_by_id(category_id)
        .lock_shared()
        .one(tx)
        .await?;
    let category = category
        .ok_or_else(|| Error::invalid("category_id", "Esa categoría ya no existe. Elegí otra."))?;
    Ok(ActiveModel {
        category_id: Set(category.id),
        title: Set(content.title),
        bullets: Set(Document(content.bullets)),
        errors: Set(Document(content.errors)),
        task: Set(content.task),
        applicable_task: Set(content.applicable_task),
        video_url: Set(content.video_url),
        updated_at: Set(tx.now),
        ..Default::default()
    })
}

fn not_found() -> Error {
    Error::not_found("Lección no encontrada")
}

pub struct FiledLesson {
    pub lesson: Lesson,
    pub category: LessonCategory,
    pub path: String,
}

impl Cached for Option<Arc<FiledLesson>> {
    type Key = i64;
    const CAPACITY: u64 = 500;
}

pub async fn find_cached(
    ctx: &AppContext,
    versions: CacheVersions,
    id: i64,
) -> Result<Option<Arc<FiledLesson>>> {
    cache::fetch(ctx, versions.content, id, || async {
        let filed = |(lesson, category): (Lesson, _)| FiledLesson {
            path: lesson.path(),
            lesson,
            category,
        };
        Ok(find(&ctx.db, id).await?.map(filed).map(Arc::new))
    })
    .await
}
