//! A skill's progression, which admins write and members climb.

mod editing;
pub mod evidence;
mod matched;
pub mod passed_steps;
pub mod steps;

use std::collections::HashMap;

pub use editing::{create, delete, update};
pub use matched::MatchedLadders;
use valka_domain::ladder::{Ladder, Step};

use super::prelude::*;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "ladders")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub name: String,
    pub description: Option<String>,
    /// Rises with each edit, so that one admin cannot overwrite another.
    pub revision: i32,
}

impl ActiveModelBehavior for ActiveModel {}

/// A ladder with its steps.
#[derive(Clone)]
pub struct StoredLadder {
    pub id: i64,
    pub revision: i32,
    pub ladder: Ladder,
}

impl Model {
    pub async fn with_steps(self, db: &impl ConnectionTrait) -> Result<StoredLadder> {
        let own = steps::Entity::find().filter(steps::Column::LadderId.eq(self.id));
        let steps = own.order_by_asc(steps::Column::Position).all(db).await?;
        Ok(self.with(steps.into_iter().map(Into::into).collect()))
    }

    fn with(self, steps: Vec<Step>) -> StoredLadder {
        StoredLadder {
            id: self.id,
            revision: self.revision,
            ladder: Ladder {
                name: self.name,
                description: self.description,
                steps,
            },
        }
    }
}

/// Oldest first.
pub async fn all(db: &impl ConnectionTrait) -> Result<Vec<StoredLadder>> {
    let mut steps_by_ladder: HashMap<i64, Vec<_>> = HashMap::new();
    for step in steps::Entity::find()
        .order_by_asc(steps::Column::Position)
        .all(db)
        .await?
    {
        steps_by_ladder
            .entry(step.ladder_id)
            .or_default()
            .push(step.into());
    }
    let rows = Entity::find().order_by_asc(Column::Id).all(db).await?;
    let ladders = rows.into_iter().map(|row| {
        let steps = steps_by_ladder.remove(&row.id).unwrap_or_default();
        row.with(steps)
    });
    Ok(ladders.collect())
}

/// A lesson that a step can point to.
pub struct LessonLink {
    pub id: i64,
    pub title: String,
    pub path: String,
}

impl From<super::lessons::Lesson> for LessonLink {
    fn from(lesson: super::lessons::Lesson) -> Self {
        Self {
            id: lesson.id,
            path: lesson.path(),
            title: lesson.title,
        }
    }
}

/// In the order of their titles.
pub async fn lesson_links(db: &impl ConnectionTrait) -> Result<Vec<LessonLink>> {
    let lessons = super::lessons::Entity::find().all(db).await?;
    let mut links: Vec<_> = lessons.into_iter().map(LessonLink::from).collect();
    links.sort_by_cached_key(|link| valka_domain::text::fold(&link.title));
    Ok(links)
}
