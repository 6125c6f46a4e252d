//! Asking, waiting, repeating, and the limits on each.

use chrono::TimeDelta;
use futures_util::future::join_all;

use super::service::Service;
use crate::support::{TestApp, json};

#[tokio::test]
async fn a_waiting_request_is_answered_when_the_reply_exists() {
    let (_webhook, app) = Service::as_webhook().await;
    let mut chat = app.chat(&app.visitor());
    assert_eq!(
        chat.send(" Hola ").await.ok(),
        json!({ "status": "pending", "message": "Hola" })
    );
    let path = chat.last_turn();
    let (waited, ()) = tokio::join!(chat.client.get(&path), app.run_jobs());
    assert_eq!(waited.ok()["reply"], "Dale");
}

#[tokio::test]
async fn the_same_turn_sent_many_times_is_asked_once() {
    let (webhook, app) = Service::as_webhook().await;
    let mut chat = app.chat(&app.visitor());
    chat.turns = 1;
    let path = chat.last_turn();
    for sent in
        join_all((0..10).map(|_| chat.client.put(&path, json!({ "message": "Hola" })))).await
    {
        sent.ok();
    }
    assert_eq!(chat.retry("Hola").await["reply"], "Dale");
    assert_eq!(chat.retry("Hola").await["reply"], "Dale");
    assert_eq!(webhook.received().len(), 1);
    chat.client
        .put(&path, json!({ "message": "Otra" }))
        .await
        .refused(409);
}

#[tokio::test]
async fn a_members_conversation_is_theirs_alone() {
    let app = TestApp::new().await;
    let mut chat = app.chat(&app.member("Ana").await);
    chat.ask("Hola").await;
    let (first, second) = (chat.last_turn(), format!("/api/chats/{}/turns/2", chat.id));
    for other in [
        app.visitor(),
        app.member("Beto").await,
        app.admin("Carla").await,
    ] {
        other.get(&first).await.refused(404);
        other
            .put(&second, json!({ "message": "Hola" }))
            .await
            .refused(404);
    }
}

#[tokio::test]
async fn a_bad_message_is_refused_with_its_cause() {
    let app = TestApp::new().await;
    let mut chat = app.chat(&app.visitor());
    assert_eq!(chat.send(" \n").await.refused(422), "Escribí tu pregunta.");
    assert_eq!(
        chat.send(&"ñ".repeat(2001)).await.refused(422),
        "El texto tiene 2001 caracteres y el máximo es 2000."
    );
    chat.send("a\0").await.refused(422);
    assert_eq!(chat.ask(&"ñ".repeat(2000)).await["status"], "answered");
    chat.turns = 500;
    assert!(
        chat.send("Hola")
            .await
            .refused(422)
            .contains("500 mensajes")
    );
}

#[tokio::test]
async fn visitors_are_limited_by_address_and_members_are_not_locked_out_with_them() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    for _ in 0..30 {
        app.chat(&app.visitor()).send("Hola").await.ok();
    }
    let refusal = app.chat(&app.visitor()).send("Hola").await;
    refusal.refused(429);
    assert_eq!(refusal.header("retry-after"), "600");
    app.chat(&app.visitor().at("192.0.2.7"))
        .send("Hola")
        .await
        .ok();
    app.chat(&ana).send("Hola").await.ok();

    app.advance(TimeDelta::minutes(10));
    app.chat(&app.visitor()).send("Hola").await.ok();
}
