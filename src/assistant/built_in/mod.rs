//! Answers from the club's own exercises, lessons, programs and approved answers, with no model or network.

mod intent;
mod quoting;
mod training;

use async_trait::async_trait;
use intent::Intent;
pub(super) use training::today;
use valka_domain::chat::asks_not_to_publish;

use super::{
    Assistant, Failure, KEPT_PRIVATE, Question,
    basics::Basic,
    classes::Asked,
    markdown::{link, list},
    search::Kind,
};

const NOTHING_FITS: &str = "No encontré nada sobre eso en el material del club, y prefiero no inventar. \
    Probá con el nombre de un ejercicio, mirá la [biblioteca](/library) o preguntale a tu entrenador.";
const GREETING: &str = "¡Hola! Respondo con las lecciones y los programas del club. Preguntame por un \
    ejercicio, por una rutina, por las clases o por lo que te toca entrenar hoy.";

pub struct BuiltIn;

#[async_trait]
impl Assistant for BuiltIn {
    async fn reply(&self, question: &Question) -> Result<String, Failure> {
        Ok(
            match (asks_not_to_publish(&question.message), answer(question)) {
                (true, Some(answer)) => format!("{KEPT_PRIVATE}\n\n{answer}"),
                (true, None) if question.library.has_no_terms(&question.message) => {
                    format!("{KEPT_PRIVATE} ¿Qué querés saber?")
                }
                (true, None) => format!("{KEPT_PRIVATE}\n\n{NOTHING_FITS}"),
                (false, answer) => answer.unwrap_or_else(|| NOTHING_FITS.to_owned()),
            },
        )
    }
}

fn answer(question: &Question) -> Option<String> {
    let hit = question.hits(1).pop();
    let is_approved = hit
        .as_ref()
        .is_some_and(|hit| hit.source.kind == Kind::Answer);
    let is_exercise = hit
        .as_ref()
        .is_some_and(|hit| hit.source.kind == Kind::Exercise);
    if let Some(asked) = question.about_classes().filter(|_| !is_exercise) {
        let approved = hit.as_ref().filter(|_| is_approved).map(quoting::quote);
        return Some(classes(question, &asked, approved));
    }
    match Intent::of(&question.message).filter(|_| !is_exercise) {
        Some(Intent::Today) => Some(training::of(question)),
        // What the club itself answered beats a general pointer.
        Some(Intent::Programs)
            if hit
                .as_ref()
                .is_none_or(|hit| hit.source.kind == Kind::Lesson) =>
        {
            programs(question)
        }
        Some(Intent::Greeting) if hit.is_none() => Some(GREETING.to_owned()),
        Some(Intent::Thanks) if hit.is_none() => Some("¡De nada! Buen entrenamiento.".to_owned()),
        _ if question.basic() == Some(Basic::WhereToStart) => {
            hit.as_ref().map(quoting::where_to_start)
        }
        _ => hit.as_ref().map(quoting::quote),
    }
}

/// A published answer may give the club's custom, but only the timetable knows about today.
fn classes(question: &Question, asked: &Asked, approved: Option<String>) -> String {
    if question.timetable.classes.is_empty() {
        return approved.unwrap_or_else(|| question.club.meetings(&question.timetable));
    }
    let parts = approved.into_iter().chain([question.classes_answer(asked)]);
    parts.collect::<Vec<_>>().join("\n\n")
}

fn programs(question: &Question) -> Option<String> {
    let programs = question
        .library
        .sources()
        .iter()
        .filter(|source| source.kind == Kind::Program);
    let lines = list(programs.map(|program| {
        format!(
            "{}: {}",
            link(&program.title, &program.path),
            program.key_points.join(" ")
        )
    }));
    (!lines.is_empty()).then(|| {
        format!("Estos son los programas del club, del más fácil al más difícil:\n\n{lines}")
    })
}
