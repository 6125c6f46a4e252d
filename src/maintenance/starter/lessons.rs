//! The starter lessons, checked like any admin's.

use serde::Deserialize;
use valka_domain::lesson::{CategoryForm, LessonForm};

use crate::{
    assets::Assets,
    models::{lesson_categories, lessons, prelude::*},
};

#[derive(Deserialize)]
struct StarterCategory {
    #[serde(flatten)]
    form: CategoryForm,
    lessons: Vec<LessonForm>,
}

/// A club that has begun a library of its own gets none.
pub async fn load(tx: &Transaction) -> Result<()> {
    if lesson_categories::Entity::find().one(tx).await?.is_some() {
        return Ok(());
    }
    let starters: Vec<StarterCategory> =
        serde_json::from_str(&Assets::text("starter/lessons.json")?).map_err(Error::internal)?;
    for starter in starters {
        let category = lesson_categories::create(tx, starter.form.check()?).await?;
        for lesson in starter.lessons {
            lessons::create(tx, category.id, lesson.check()?).await?;
        }
    }
    Ok(())
}
