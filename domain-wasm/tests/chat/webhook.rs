//! Each shape of a webhook's reply.

use crate::support::seeded;
use proptest::prelude::*;
use valka_domain::chat::{WebhookReply, read_webhook_reply};

fn answer(text: &str) -> WebhookReply {
    WebhookReply::Answer(text.to_owned())
}

#[test]
fn the_reply_is_the_first_present_of_output_message_response_and_text() {
    for body in [
        r#"{"text":"d","response":"c","message":"b","output":"Sí"}"#,
        r#"{"text":"d","response":"c","message":"Sí"}"#,
        r#"{"text":"d","response":"Sí","output":null,"message":" "}"#,
        r#"[{"text":"Sí"}]"#,
        r#"{"output":{"text":"Sí"}}"#,
        "\u{feff}{\"output\":\"S\\u0000í\"}\r\n",
        r#""Sí""#,
    ] {
        assert_eq!(read_webhook_reply(body), answer("Sí"), "{body}");
    }
}

#[test]
fn plain_text_is_the_reply_even_when_it_starts_like_json() {
    for body in [
        "Hacé fondos",
        "3 series",
        "12",
        "12 10 8",
        "[Mirá](/library)",
    ] {
        assert_eq!(read_webhook_reply(body), answer(body));
    }
}

#[test]
fn a_stream_is_joined_and_its_json_content_unwrapped() {
    let stream = |items: &[&str]| {
        let item = |content| serde_json::json!({"type": "item", "content": content}).to_string();
        let items: Vec<String> = items.iter().map(item).collect();
        let body = format!(
            "{{\"type\":\"begin\"}}\n{}\n{{\"type\":\"end\"}}",
            items.join("\n")
        );
        read_webhook_reply(&body)
    };
    let whole = r#"{"output":"Hacé 3 series"}"#;
    assert_eq!(stream(&["Hacé ", "3", " series"]), answer("Hacé 3 series"));
    assert_eq!(stream(&[whole]), answer("Hacé 3 series"));
    assert_eq!(stream(&["Hacé 3 series", whole]), answer("Hacé 3 series"));
    assert_eq!(stream(&[]), WebhookReply::Empty);
}

#[test]
fn a_reply_without_text_is_empty() {
    for body in [
        "",
        " \n",
        "{}",
        "[]",
        "null",
        r#"{"output":""}"#,
        r#"{"ok":true}"#,
    ] {
        assert_eq!(read_webhook_reply(body), WebhookReply::Empty, "{body}");
    }
}

#[test]
fn a_receipt_is_never_shown_as_the_answer() {
    for body in [
        r#"{"message":"Workflow was started"}"#,
        r#"[{"message":"Workflow got started."}]"#,
        "Accepted",
        "\"accepted\"\n",
        "OK",
        "202",
        "202 Accepted",
        r#"{"message":"Webhook received successfully"}"#,
        r#"{"attempt":"1","status":"success"}"#,
        "Congratulations! You've fired the chat event",
    ] {
        assert_eq!(read_webhook_reply(body), WebhookReply::NotWaiting, "{body}");
    }
    assert_eq!(read_webhook_reply(r#"{"output":"Ok"}"#), answer("Ok"));
    assert_eq!(read_webhook_reply("Ok, dale"), answer("Ok, dale"));
}

#[test]
fn pages_broken_json_and_failed_streams_are_unreadable() {
    for body in [
        "<!DOCTYPE html><title>Login</title>",
        r#"{ "output": "Hacé"#,
        r#"{"type":"begin"}{"type":"item","content":"Ha"}"#,
        r#"{"type":"begin"}{"type":"error","content":"quota"}{"type":"end"}"#,
    ] {
        assert_eq!(read_webhook_reply(body), WebhookReply::Unreadable, "{body}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_in_output_comes_back_trimmed(text in "[a-zñ{\\[\"][ -~]{0,40}") {
        let body = serde_json::json!({ "output": text }).to_string();
        prop_assert_eq!(read_webhook_reply(&body), answer(text.trim()));
    }
}
