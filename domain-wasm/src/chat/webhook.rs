//! Reads the body of a chat webhook's reply, in each shape that real hosts send.

use serde_json::{Deserializer, Value};

use crate::text::slug;

const REPLY_FIELDS: [&str; 4] = ["output", "message", "response", "text"];
/// What hosts and workflows say, as slugs, when they answer before there is a reply.
const RECEIPTS: &str = "accepted ok success successful queued enqueued received acknowledged ack \
    pending processing started created done no-content 200-ok 202-accepted";
/// What such a receipt may be about: `Workflow was started`, `Webhook received successfully`.
const SUBJECTS: &str = "workflow webhook request scenario event message job execution flow data";
const RECEIPT_FILLERS: &str = "the your was got is has been successfully executed triggered";
/// IFTTT's and Pipedream's.
const RECEIPT_OPENINGS: [&str; 2] = ["congratulations-you-ve-fired", "p-b-success-b-p"];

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
        // A workflow's own `output` may well be `Ok`.
        Ok([value]) if has_output(value) => answer(text_in(value).unwrap_or_default()),
        Ok([Value::Number(status)]) if matches!(status.as_u64(), Some(200 | 202)) => {
            WebhookReply::NotWaiting
        }
        Ok([value]) => match text_in(value) {
            None if value["status"].as_str().is_some_and(is_receipt) => WebhookReply::NotWaiting,
            text => reply(text.unwrap_or_default()),
        },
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
    answer(whole.unwrap_or(joined))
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

fn has_output(value: &Value) -> bool {
    text_in(&value.get(0).unwrap_or(value)["output"]).is_some()
}

fn is_receipt(text: &str) -> bool {
    let is_among = |word: &str, choices: &str| choices.split(' ').any(|choice| choice == word);
    let words = slug(text);
    let is_receipt_word = |word| {
        [RECEIPTS, SUBJECTS, RECEIPT_FILLERS]
            .iter()
            .any(|choices| is_among(word, choices))
    };
    is_among(&words, RECEIPTS)
        || (words.contains('-') && words.split('-').all(is_receipt_word))
        || RECEIPT_OPENINGS
            .iter()
            .any(|opening| words.starts_with(opening))
}

fn reply(text: String) -> WebhookReply {
    if is_receipt(&text) {
        WebhookReply::NotWaiting
    } else {
        answer(text)
    }
}

fn answer(mut text: String) -> WebhookReply {
    text.retain(|c| !c.is_control() || matches!(c, '\n' | '\t'));
    match text.trim() {
        "" => WebhookReply::Empty,
        answer => WebhookReply::Answer(answer.to_owned()),
    }
}
