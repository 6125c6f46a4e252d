//! Reads the body of a chat webhook's reply, in each shape that real hosts send.

use serde_json::{Deserializer, Value};

const REPLY_FIELDS: [&str; 4] = ["output", "message", "response", "text"];
/// What n8n says when its webhook is set to answer before the workflow has run.
const STARTED_NOTICES: [&str; 2] = ["Workflow was started", "Workflow got started."];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum WebhookReply {
    Answer(String),
    Empty,
    /// The webhook answered at once, without waiting for its workflow.
    NotWaiting,
    /// A web page, broken JSON, or a stream that failed or was cut short.
    Unreadable,
}

/// Takes an object, an array of one, plain text, or a stream of `begin`, `item` and `end` objects.
pub fn read_webhook_reply(body: &str) -> WebhookReply {
    let body = body.trim_start_matches('\u{feff}').trim();
    let values: Result<Vec<Value>, _> = Deserializer::from_str(body).into_iter().collect();
    match values.as_deref() {
        Ok([]) => WebhookReply::Empty,
        Ok(chunks) if chunks.iter().all(is_chunk) => read_stream(chunks),
        Ok([value]) => reply(text_in(value).unwrap_or_default()),
        _ if is_markup_or_json(body) => WebhookReply::Unreadable,
        _ => reply(body.to_owned()),
    }
}

fn is_chunk(value: &Value) -> bool {
    let kind = value["type"].as_str();
    matches!(kind, Some("begin" | "item" | "end" | "error"))
}

fn read_stream(chunks: &[Value]) -> WebhookReply {
    let of_type = |kind: &'static str| chunks.iter().filter(move |chunk| chunk["type"] == kind);
    if of_type("error").count() > 0 || of_type("begin").count() > of_type("end").count() {
        return WebhookReply::Unreadable;
    }
    let pieces = || of_type("item").filter_map(|chunk| chunk["content"].as_str());
    let wrapped = |text: &str| text_in(&serde_json::from_str(text).ok().filter(Value::is_object)?);
    let joined: String = pieces().collect();
    // A workflow may stream its tokens and then send the whole answer again as JSON.
    let whole = wrapped(&joined).or_else(|| pieces().filter_map(wrapped).next_back());
    reply(whole.unwrap_or(joined))
}

fn text_in(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => text_in(items.first()?),
        Value::Object(fields) => REPLY_FIELDS
            .iter()
            .find_map(|name| text_in(fields.get(*name)?)),
        _ => None,
    }
}

fn is_markup_or_json(body: &str) -> bool {
    let head = body.chars().filter(|c| !c.is_whitespace()).take(9);
    let head = head.collect::<String>().to_ascii_lowercase();
    ["<!doctype", "<html", "<?xml", "{\"", "[{"]
        .iter()
        .any(|start| head.starts_with(start))
}

fn reply(mut text: String) -> WebhookReply {
    text.retain(|c| !c.is_control() || matches!(c, '\n' | '\t'));
    match text.trim() {
        "" => WebhookReply::Empty,
        notice if STARTED_NOTICES.contains(&notice) => WebhookReply::NotWaiting,
        answer => WebhookReply::Answer(answer.to_owned()),
    }
}
