//! A group of lessons in the library.

use valka_domain::lesson::{CategoryDetails, LessonSearch};

use super::{
    lessons::{self, Lesson},
    prelude::*,
};
use crate::db::merge::{Edit, Merge};

const MAX_CATEGORIES: u64 = 100;

pub type LessonCategory = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "lesson_categories")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub name: String,
    pub description: Option<String>,
    pub position: i32,
}

impl ActiveModelBehavior for ActiveModel {}

/// A category with its lessons, oldest first.
pub struct CategoryWithLessons {
    pub category: LessonCategory,
    pub lessons: Vec<Lesson>,
}

impl LessonCategory {
    pub async fn with_lessons(self, db: &impl ConnectionTrait) -> Result<CategoryWithLessons> {
        let own = lessons::Entity::find().filter(lessons::Column::CategoryId.eq(self.id));
        let lessons = own.order_by_asc(lessons::Column::Id).all(db).await?;
        Ok(CategoryWithLessons {
            category: self,
            lessons,
        })
    }
}

/// The whole library in its order, empty categories included.
pub async fn all_with_lessons(db: &impl ConnectionTrait) -> Result<Vec<CategoryWithLessons>> {
    let categories = Entity::find()
        .order_by_asc(Column::Position)
        .order_by_asc(Column::Id)
        .all(db)
        .await?;
    let mut lessons = lessons::Entity::find()
        .order_by_asc(lessons::Column::Id)
        .all(db)
        .await?;
    let categories = categories.into_iter().map(|category| CategoryWithLessons {
        lessons: lessons
            .extract_if(.., |lesson| lesson.category_id == category.id)
            .collect(),
        category,
    });
    Ok(categories.collect())
}

/// The lessons that match, those that do so in their title first. A blank query matches all.
pub async fn search(db: &impl ConnectionTrait, query: &str) -> Result<Vec<CategoryWithLessons>> {
    let search = LessonSearch::new(query);
    let mut categories = all_with_lessons(db).await?;
    for CategoryWithLessons { category, lessons } in &mut categories {
        lessons.retain(|lesson| search.finds(&lesson.content(), &category.name));
        lessons.sort_by_cached_key(|lesson| !search.is_in(&lesson.title));
    }
    categories.retain(|group| !group.lessons.is_empty());
    categories.sort_by_cached_key(|group| {
        !group
            .lessons
            .iter()
            .any(|lesson| search.is_in(&lesson.title))
    });
    Ok(categories)
}

pub async fn create(tx: &Transaction, details: CategoryDetails) -> Result<LessonCategory> {
    let count = Entity::find().count(tx).await?;
    if count >= MAX_CATEGORIES {
        return Err(Error::Conflict(format!(
            "La biblioteca ya tiene el máximo de {MAX_CATEGORIES} categorías."
        )));
    }
    let category = ActiveModel {
        id: NotSet,
        name: Set(details.name),
        description: Set(details.description),
        position: Set(details.order.map_or(count as i32 + 1, i32::from)),
    };
    Ok(category.insert(tx).await?)
}

pub async fn update(
    tx: &Transaction,
    id: i64,
    edit: Edit<CategoryDetails>,
) -> Result<LessonCategory> {
    let stored = Entity::find_by_id(id).lock_exclusive().one(tx).await?;
    let details = merged(edit, stored.ok_or_else(not_found)?)?;
    let category = ActiveModel {
        id: Set(id),
        name: Set(details.name),
        description: Set(details.description),
        position: details.order.map_or(NotSet, |order| Set(order.into())),
    };
    Ok(category.update(tx).await?)
}

fn merged(edit: Edit<CategoryDetails>, stored: LessonCategory) -> Result<CategoryDetails> {
    let saved = edit.saved;
    let Some(opened) = edit.opened else {
        return Ok(saved);
    };
    let merge = Merge {
        overwrite: edit.overwrite,
        subject: "esta categoría",
    };
    Ok(CategoryDetails {
        name: merge.field(opened.name, saved.name, stored.name)?,
        description: merge.field(opened.description, saved.description, stored.description)?,
        order: merge.field(
            opened.order,
            saved.order.or(opened.order),
            stored.position.try_into().ok(),
        )?,
    })
}

/// Its lessons go with it.
pub async fn delete(tx: &Transaction, id: i64) -> Result<()> {
    let deleted = Entity::delete_by_id(id).exec(tx).await?;
    (deleted.rows_affected > 0)
        .then_some(())
        .ok_or_else(not_found)
}

fn not_found() -> Error {
    Error::not_found("Categoría no encontrada")
}
