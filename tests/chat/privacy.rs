//! The promises of the privacy page.

use std::{collections::HashSet, fs};

use chrono::TimeDelta;
use sea_orm::{EntityTrait, PaginatorTrait};
use uuid::Uuid;
use valka::{
    models::{
        chat::{address_keys, conversations, turns},
        rate_limits,
    },
    workers::schedule,
};

use super::service::{Answer, Service};
use crate::support::{TestApp, Value, json, server::Installation};

#[tokio::test]
async fn a_phone_number_is_in_neither_the_forwarded_body_its_history_the_database_nor_the_log() {
    let webhook = Service::start().await;
    let club = Installation::new(&[
        ("VALKA_CHAT_WEBHOOK_URL", &webhook.url),
        ("VALKA_STARTER_CONTENT", "false"),
        ("RUST_LOG", "debug"),
    ]);
    let server = club.start().await;
    let (mut browser, chat) = (club.browser(), Uuid::new_v4());
    webhook.will_say("Dale");
    webhook.will(Answer::Body(500, String::new()));
    for (number, message) in [
        (1, "Mi cel es 099 765 432, ¿hago fondos?"),
        (2, "Llamame al +59899765432"),
    ] {
        let path = format!("/api/chats/{chat}/turns/{number}");
        browser
            .ok("PUT", &path, json!({ "message": message }))
            .await;
        while browser.ok("GET", &path, Value::Null).await["status"] == "pending" {}
    }
    drop(server);

    let forwarded = &webhook.received()[1].body;
    assert_eq!(forwarded["message"], "Llamame al [teléfono]");
    assert_eq!(
        forwarded["history"][0]["content"],
        "Mi cel es [teléfono], ¿hago fondos?"
    );
    // The raw files, so that the write-ahead log and freed pages count too.
    let files = fs::read_dir(club.path().join("data")).unwrap();
    let bytes: Vec<u8> = files
        .filter_map(|file| fs::read(file.unwrap().path()).ok())
        .flatten()
        .collect();
    let database = String::from_utf8_lossy(&bytes).into_owned();
    assert!(database.contains("¿hago fondos?"));
    assert!(club.log().contains("the assistant gave no reply"));
    let bodies = webhook
        .received()
        .iter()
        .map(|request| request.body.to_string())
        .collect();
    for kept in [bodies, database, club.log()] {
        assert!(!kept.contains("765 432") && !kept.contains("99765432"));
    }
}

#[tokio::test]
async fn the_opt_out_bars_the_whole_conversation_from_review_and_publication() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let mut chat = app.chat(&app.visitor());
    assert!(
        chat.reply_to("NO  publicar mi\npregunta")
            .await
            .contains("no se va a publicar")
    );
    chat.ask("¿Cómo hago fondos?").await;
    let mut regretted = app.chat(&app.visitor());
    regretted.ask("¿Cómo hago remo?").await;
    regretted.ask("mejor no publicar mi pregunta").await;

    assert_eq!(
        admin.get("/api/admin/questions").await.ok()["questions"],
        json!([])
    );
    let turns = turns::Entity::find().all(&app.ctx.db).await.unwrap();
    assert_eq!(turns.len(), 4);
    for turn in turns {
        let body = json!({ "question_id": turn.id, "question": "¿Fondos?", "answer": "Sí" });
        admin.post("/api/admin/answers", body).await.refused(404);
    }
}

#[tokio::test]
async fn the_opt_out_holds_when_its_message_is_refused_or_never_arrives() {
    const OPT_OUT: &str = "No quiero que publiquen mi pregunta";
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let [mut too_long, mut too_soon, mut lost, mut public] =
        [(); 4].map(|()| app.chat(&app.visitor()));
    too_long
        .send(&format!("{OPT_OUT} {}", "a".repeat(2000)))
        .await
        .refused(422);
    for _ in 0..30 {
        app.chat(&app.visitor()).send(OPT_OUT).await.ok();
    }
    too_soon.send(OPT_OUT).await.refused(429);
    app.advance(TimeDelta::minutes(10));

    for (chat, undelivered) in [(&mut lost, OPT_OUT), (&mut public, "Hola")] {
        chat.turns = 2;
        let body = json!({ "message": format!("Fondos {}", undelivered.len()), "undelivered": [undelivered] });
        chat.client.put(&chat.last_turn(), body).await.ok();
    }
    too_long.ask("Remo").await;
    too_soon.ask("Remo").await;

    let queue = admin.get("/api/admin/questions").await.ok();
    assert_eq!(queue["questions"].as_array().unwrap().len(), 1, "{queue}");
    assert_eq!(queue["questions"][0]["question"], "Fondos 4");
}

async fn run_hourly_jobs(app: &TestApp) {
    schedule::enqueue_due(&app.ctx).await.unwrap();
    app.run_jobs().await;
}

#[tokio::test]
async fn a_conversation_is_deleted_30_days_after_its_last_message_and_its_published_copy_stays() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let mut chat = app.chat(&app.visitor());
    chat.ask("Hola").await;
    app.advance(TimeDelta::days(5));
    chat.ask("¿Sirve el magnesio?").await;
    let id = &admin.get("/api/admin/questions").await.ok()["questions"][0]["id"];
    let body = json!({ "question_id": id, "question": "¿Sirve el magnesio?", "answer": "Sí" });
    admin.post("/api/admin/answers", body).await.ok();

    app.advance(TimeDelta::days(30) - TimeDelta::seconds(1));
    run_hourly_jobs(&app).await;
    chat.client.get(&chat.last_turn()).await.ok();
    app.advance(TimeDelta::seconds(1));
    run_hourly_jobs(&app).await;
    assert_eq!(turns::Entity::find().count(&app.ctx.db).await.unwrap(), 0);
    assert_eq!(
        conversations::Entity::find()
            .count(&app.ctx.db)
            .await
            .unwrap(),
        0
    );
    assert!(
        app.visitor()
            .get("/preguntas")
            .await
            .page()
            .contains("¿Sirve el magnesio?")
    );
}

#[tokio::test]
async fn an_address_is_hashed_under_a_key_that_changes_daily_and_is_then_deleted() {
    let app = TestApp::new().await;
    let visitor = app.visitor().at("192.0.2.7");
    let counters = async || -> HashSet<String> {
        let rows = rate_limits::Entity::find().all(&app.ctx.db).await.unwrap();
        rows.into_iter().map(|counter| counter.key).collect()
    };
    let keys = async || address_keys::Entity::find().all(&app.ctx.db).await.unwrap();

    app.chat(&visitor).ask("Hola").await;
    app.chat(&visitor).ask("Hola").await;
    let (monday_counters, monday_keys) = (counters().await, keys().await);
    assert_eq!((monday_counters.len(), monday_keys.len()), (2, 1));

    app.advance(TimeDelta::days(1));
    run_hourly_jobs(&app).await;
    assert!(keys().await.is_empty() && counters().await.is_empty());
    app.chat(&visitor).ask("Hola").await;
    assert!(counters().await.is_disjoint(&monday_counters));
    assert_ne!(keys().await[0].secret, monday_keys[0].secret);
}

#[tokio::test]
async fn the_user_agent_is_not_kept_once_the_turn_is_settled() {
    let app = TestApp::new().await;
    app.chat(&app.visitor().with_header("user-agent", "Firefox/140"))
        .ask("Hola")
        .await;
    let turn = turns::Entity::find()
        .one(&app.ctx.db)
        .await
        .unwrap()
        .unwrap();
    assert_eq!(turn.user_agent, None);
}
