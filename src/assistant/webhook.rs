//! Forwards the question to an automation webhook, such as n8n's.

use async_trait::async_trait;
use chrono::{DateTime, SecondsFormat, Utc};
use serde_json::{Value, json};
use valka_domain::{
    chat::{WebhookReply, read_webhook_reply},
    program::Level,
};

use super::{
    Assistant, Failure, Question,
    http::{Endpoint, checked_reply},
};

const MINUTES_PER_SESSION: u32 = 30;

pub struct Webhook(pub Endpoint);

#[async_trait]
impl Assistant for Webhook {
    async fn reply(&self, question: &Question) -> Result<String, Failure> {
        match read_webhook_reply(&self.0.post(&body(question)).await?) {
            WebhookReply::Answer(text) => checked_reply(&text),
            WebhookReply::Empty => Err(Failure::Empty),
            WebhookReply::NotWaiting => Err(Failure::NotWaiting),
            WebhookReply::Unreadable => Err(Failure::Unreadable),
        }
    }
}

fn body(question: &Question) -> Value {
    let asker = question.asker.as_ref();
    let answered = question.intake().map(|intake| intake.level);
    let level = match answered.or(question.training().map(|training| training.level)) {
        None | Some(Level::Beginner) => "novato",
        Some(Level::Intermediate) => "intermedio",
        Some(Level::Advanced) => "avanzado",
    };
    let mut body = json!({
        "sessionId": question.conversation_id,
        "message": question.message,
        "history": question.transcript().collect::<Vec<_>>(),
        "user": {
            "id": asker.map(|asker| asker.id),
            "name": asker.map(|asker| &asker.name),
            "level": level,
            "goals": asker.map_or(&[][..], |asker| &asker.goals),
            "equipment": question.equipment(),
            "time_per_session_min": MINUTES_PER_SESSION,
            "not_logged": asker.is_none(),
        },
        "meta": {
            "source": "web",
            "version": "v1",
            "ts": question.asked_at.to_rfc3339_opts(SecondsFormat::Millis, true),
            "client": question.user_agent,
        },
    });
    if let Some(intake) = question.intake() {
        body["user"]["training_days"] = json!(intake.training_days);
    }
    let classes = classes(question);
    if !classes.is_empty() {
        body["classes"] = classes.into();
    }
    body
}

fn classes(question: &Question) -> Vec<Value> {
    let at_the_club = |instant: DateTime<Utc>| {
        let local = instant.with_timezone(&question.timetable.zone);
        local.to_rfc3339_opts(SecondsFormat::Secs, true)
    };
    let classes = question.forwarded_classes().map(|class| {
        json!({
            "title": class.title,
            "starts_at": at_the_club(class.starts_at),
            "ends_at": at_the_club(class.ends_at),
            "place": class.place,
            "cancelled": class.is_cancelled,
            "reason": class.reason,
            "path": class.path,
        })
    });
    classes.collect()
}
