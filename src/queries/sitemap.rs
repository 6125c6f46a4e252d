//! The public pages that admins' content makes.

use crate::models::{chat::answers, lessons, prelude::*, programs};

/// Of the open programs, the lessons and the published answers.
pub async fn content_paths(db: &impl ConnectionTrait) -> Result<Vec<String>> {
    let programs = programs::catalogue(db).await?;
    let lessons = lessons::Entity::find().all(db).await?;
    let answers = answers::Entity::find().all(db).await?;
    let paths = programs
        .iter()
        .map(|listing| listing.program.path())
        .chain(lessons.iter().map(lessons::Lesson::path))
        .chain(answers.iter().map(answers::Answer::path));
    Ok(paths.collect())
}
