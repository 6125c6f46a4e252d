//! The lessons, programs and published answers that the assistant searches.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::answers::{self, Answer};
use crate::{
    assistant::search::{Index, Kind, Source},
    models::{
        lessons::{self, Lesson},
        prelude::*,
        programs::{self, Program},
    },
};

#[derive(Default)]
pub struct LibraryCache(Mutex<Option<Arc<Index>>>);

impl LibraryCache {
    /// Reading the rows is cheap and indexing them is not. Comparing them needs no invalidation,
    /// so an edit made through any process counts from the next question.
    pub(super) async fn current(&self, db: &impl ConnectionTrait) -> Result<Arc<Index>> {
        let sources = sources(db).await?;
        let mut cached = self.0.lock().await;
        if let Some(index) = cached.as_ref().filter(|index| index.sources() == sources) {
            return Ok(index.clone());
        }
        let index = tokio::task::spawn_blocking(|| Index::new(sources))
            .await
            .map_err(Error::internal)?;
        Ok(cached.insert(Arc::new(index)).clone())
    }
}

async fn sources(db: &impl ConnectionTrait) -> Result<Vec<Source>> {
    let lessons = lessons::Entity::find()
        .order_by_asc(lessons::Column::Id)
        .all(db)
        .await?;
    let answers = answers::Entity::find()
        .order_by_asc(answers::Column::Id)
        .all(db)
        .await?;
    let programs = programs::catalogue(db)
        .await?
        .into_iter()
        .map(|listing| program(listing.program));
    Ok(answers
        .into_iter()
        .map(answer)
        .chain(lessons.into_iter().map(lesson))
        .chain(programs)
        .collect())
}

fn lesson(lesson: Lesson) -> Source {
    let text = [&lesson.task, &lesson.applicable_task]
        .into_iter()
        .flatten();
    Source {
        kind: Kind::Lesson,
        path: lesson.path(),
        paragraphs: text.flat_map(|text| paragraphs(text)).collect(),
        title: lesson.title,
        key_points: lesson.bullets.0,
        mistakes: lesson.errors.0,
    }
}

fn program(program: Program) -> Source {
    let level = program.level.label().to_lowercase();
    let facts = format!(
        "Nivel {level}, {} semanas, {} sesiones por semana.",
        program.weeks, program.sessions_per_week
    );
    Source {
        kind: Kind::Program,
        path: program.path(),
        paragraphs: paragraphs(&program.description).collect(),
        title: program.name,
        key_points: vec![facts],
        mistakes: Vec::new(),
    }
}

fn answer(answer: Answer) -> Source {
    Source {
        kind: Kind::Answer,
        path: answer.path(),
        title: answer.question,
        key_points: Vec::new(),
        paragraphs: vec![answer.answer],
        mistakes: Vec::new(),
    }
}

fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
}
