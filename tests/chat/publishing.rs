//! Reviewing questions and publishing them at /preguntas.

use super::service::Service;
use crate::support::{TestApp, Value, json};

#[tokio::test]
async fn the_review_queue_does_not_tell_who_asked() {
    let (webhook, app) = Service::as_webhook().await;
    let (lucia, admin) = (app.member("Lucía Tervález").await, app.admin("Carla").await);
    webhook.will_say("¡Hola, Lucia! Hacé 3x8.");
    let mut chat = app.chat(&lucia);
    chat.ask("Acá Tervález, ¿cuántos fondos hago?").await;

    let queue = admin.get("/api/admin/questions").await;
    let asked = &queue.ok()["questions"][0];
    assert_eq!(asked["question"], "Acá [nombre], ¿cuántos fondos hago?");
    assert_eq!(asked["answer"], "¡Hola, [nombre]! Hacé 3x8.");
    assert!(
        [lucia.id, chat.id]
            .iter()
            .all(|id| !queue.text().contains(&id.to_string()))
    );
}

#[tokio::test]
async fn a_published_answer_feeds_the_assistant_until_it_is_removed() {
    let app = TestApp::with_starter_content().await;
    let admin = app.admin("Carla").await;
    let mut chat = app.chat(&app.visitor());
    assert!(
        chat.reply_to("¿Sirve el magnesio?")
            .await
            .starts_with("No encontré nada")
    );

    let id = &admin.get("/api/admin/questions").await.ok()["questions"][0]["id"];
    let body = json!({ "question_id": id, "question": "¿Sirve el magnesio?", "answer": "Seca las **manos**." });
    let answer = admin.post("/api/admin/answers", body.clone()).await.ok();
    admin.post("/api/admin/answers", body).await.refused(404);
    let (page, api) = (
        answer["path"].as_str().unwrap(),
        format!("/api/admin/answers/{}", answer["id"]),
    );
    assert!(
        app.visitor()
            .get(page)
            .await
            .page()
            .contains("Seca las <strong>manos</strong>.")
    );
    let reply = chat.reply_to("sirve el magnecio").await;
    assert!(
        reply.contains("Seca las **manos**.") && reply.contains(page),
        "{reply}"
    );

    admin
        .put(
            &api,
            json!({ "question": "¿Uso magnesio?", "answer": "Con calor." }),
        )
        .await
        .ok();
    assert!(chat.reply_to("magnesio").await.contains("Con calor."));
    assert!(
        app.visitor()
            .get(page)
            .await
            .redirect()
            .ends_with("-uso-magnesio")
    );

    admin.send("DELETE", &api, Value::Null).await.ok();
    assert!(
        chat.reply_to("magnesio")
            .await
            .starts_with("No encontré nada")
    );
    assert_eq!(app.visitor().get(page).await.status, 404);
}

#[tokio::test]
async fn what_an_admin_publishes_is_checked_redacted_and_stays_text() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let blank = admin
        .post(
            "/api/admin/answers",
            json!({ "question": " ", "answer": "" }),
        )
        .await;
    assert_eq!(
        blank.json()["fields"],
        json!({ "question": "Escribí la pregunta.", "answer": "Escribí la respuesta." })
    );

    let text = "</script><img src=x onerror=alert(1)> ana@example.com";
    let answer = admin
        .post(
            "/api/admin/answers",
            json!({ "question": text, "answer": text }),
        )
        .await
        .ok();
    for path in [
        "/preguntas",
        answer["path"].as_str().unwrap(),
        "/admin/questions",
    ] {
        let page = admin.get(path).await.page();
        assert!(
            page.contains("onerror") && page.contains("[correo]"),
            "{path}"
        );
        assert!(
            !page.contains("<img src=x") && !page.contains("ana@example.com"),
            "{path}"
        );
    }
}

#[tokio::test]
async fn the_queue_is_paged_newest_first_and_a_dismissed_question_leaves_it() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let mut chat = app.chat(&app.visitor());
    for number in 1..=21 {
        chat.ask(&format!("Duda {number}")).await;
    }
    let first = admin.get("/api/admin/questions").await.ok();
    assert_eq!(first["questions"][0]["question"], "Duda 21");
    let second = admin
        .get(&format!("/api/admin/questions?before={}", first["next"]))
        .await
        .ok();
    assert_eq!(
        (&second["questions"][0]["question"], &second["next"]),
        (&json!("Duda 1"), &Value::Null)
    );

    admin
        .send(
            "DELETE",
            &format!("/api/admin/questions/{}", first["questions"][0]["id"]),
            Value::Null,
        )
        .await
        .ok();
    let left = admin.get("/api/admin/questions").await.ok();
    assert_eq!(
        (&left["questions"][0]["question"], &left["next"]),
        (&json!("Duda 20"), &Value::Null)
    );
}

#[tokio::test]
async fn an_answer_keeps_the_clubs_contacts_and_others_only_if_its_admin_says_so() {
    let app = TestApp::with(&[("VALKA_CLUB_PHONE", "+598 99 000 111")]).await;
    let admin = app.admin("Carla").await;
    let text = "Llamá al 099 000 111, o a la fisio al 098 765 432.";
    let mut body = json!({ "question": "Soy del 097 654 321, ¿a quién llamo?", "answer": text });
    let answer = admin.post("/api/admin/answers", body.clone()).await.ok();
    assert_eq!(
        answer["answer"],
        "Llamá al 099 000 111, o a la fisio al [teléfono]."
    );

    body["as_written"] = json!(true);
    let edited = admin
        .put(&format!("/api/admin/answers/{}", answer["id"]), body)
        .await
        .ok();
    assert_eq!(edited["answer"], text);
    assert_eq!(edited["question"], "Soy del [teléfono], ¿a quién llamo?");
}

#[tokio::test]
async fn an_edit_does_not_overwrite_one_made_since_it_was_opened() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let first = json!({ "question": "¿Magnesio?", "answer": "Sí" });
    let opened = admin.post("/api/admin/answers", first).await.ok();
    let path = format!("/api/admin/answers/{}", opened["id"]);
    let edit = |answer| json!({ "question": "¿Magnesio?", "answer": answer, "updated_at": opened["updated_at"] });
    app.advance(chrono::TimeDelta::minutes(1));

    admin.put(&path, edit("Con calor")).await.ok();
    admin.put(&path, edit("Con calor")).await.ok();
    admin.put(&path, edit("Nunca")).await.refused(409);
}
