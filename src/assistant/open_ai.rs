//! Asks a language model behind an OpenAI-compatible endpoint, giving it the club's own texts.

use async_trait::async_trait;
use serde_json::{Value, json};
use valka_domain::class::{local_time, when_label};

use super::{
    Assistant, Failure, Question, built_in,
    classes::Asked,
    http::{Endpoint, checked_reply},
    markdown::link,
    search::{Hit, Kind},
};

const SOURCES: usize = 2;
const INSTRUCTIONS: &str = "Respondé en español \
    rioplatense, con voseo, en Markdown y en pocas líneas. Basate en el material del club que sigue. \
    Si no alcanza, o si la pregunta no trata de entrenamiento, decilo y no inventes. No des \
    diagnósticos: ante dolor o lesión, recomendá parar y consultar a un médico o fisioterapeuta. \
    Si puede ser una emergencia, decí primero que pare y llame a emergencias, y no des ejercicios. \
    Los datos personales llegan ocultos, como [nombre] o [teléfono]: no los pidas.";

pub struct OpenAi {
    pub endpoint: Endpoint,
    pub model: String,
}

#[async_trait]
impl Assistant for OpenAi {
    async fn reply(&self, question: &Question) -> Result<String, Failure> {
        let asked = question.about_classes();
        let asked = asked.filter(|_| !question.timetable.classes.is_empty());
        let mut hits = question.hits(SOURCES);
        // A lesson that shares a word with such a question says nothing about it.
        hits.retain(|hit| asked.is_none() || hit.source.kind == Kind::Answer);
        let prompt = system_prompt(question, &hits, asked.as_ref());
        let mut messages = vec![json!({ "role": "system", "content": prompt })];
        messages.extend(question.transcript());
        messages.push(json!({ "role": "user", "content": question.message }));

        let request = json!({ "model": self.model, "messages": messages, "stream": false });
        let mut parts = vec![checked_reply(&content(
            &self.endpoint.post(&request).await?,
        )?)?];
        // Not left to the model, which may make up a link.
        if !hits.is_empty() {
            let links: Vec<_> = hits
                .iter()
                .map(|hit| link(&hit.source.title, &hit.source.path))
                .collect();
            parts.push(format!("Material del club: {}", links.join(" · ")));
        }
        parts.extend(asked.map(|_| question.classes_link()));
        Ok(parts.join("\n\n"))
    }
}

fn system_prompt(question: &Question, hits: &[Hit], asked: Option<&Asked>) -> String {
    let mut parts = vec![question.club.briefing(INSTRUCTIONS, &question.timetable)];
    let classes = question.class_list(question.forwarded_classes());
    if !classes.is_empty() {
        let now = when_label(local_time(question.asked_at, &question.timetable.zone));
        parts.push(format!(
            "# Próximas clases\nEn el club es {now}.\n{classes}"
        ));
    }
    if let Some(asked) = asked {
        let answer = question.classes_answer(asked);
        parts.push(format!("# Lo que pregunta de las clases\n{answer}"));
    }
    if let Some(intake) = question.intake() {
        let equipment = match question.equipment().as_slice() {
            [] => "ninguno".to_owned(),
            items => items.join(", "),
        };
        parts.push(format!(
            "# Lo que contó de sí\nNivel: {}. Equipo: {equipment}. Días por semana: {}.",
            intake.level.label(),
            intake.training_days.weekdays().len()
        ));
    }
    if let Some(training) = question.training() {
        parts.push(format!(
            "# Lo que ve hoy en su programa\n{}",
            built_in::today(training)
        ));
    }
    parts.extend(hits.iter().map(|hit| {
        format!(
            "# {}\n{}",
            hit.source.title,
            hit.source.passages().join("\n")
        )
    }));
    if hits.is_empty() && asked.is_none() {
        parts.push("El club no tiene material sobre esta pregunta.".to_owned());
    }
    parts.join("\n\n")
}

fn content(body: &str) -> Result<String, Failure> {
    let answer: Value = serde_json::from_str(body).map_err(|_| Failure::Unreadable)?;
    let message = answer
        .pointer("/choices/0/message")
        .ok_or(Failure::Unreadable)?;
    let text = message["content"].as_str().unwrap_or_default();
    // Reasoning models put their notes first.
    let reply = match text.split_once("</think>") {
        Some((_, reply)) => reply,
        None if text.trim_start().starts_with("<think>") => "",
        None => text,
    };
    Ok(reply.to_owned())
}
