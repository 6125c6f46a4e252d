//! Questions about the club's classes. The clock starts on Monday 2 March, at 12:00 in the club.

use serde::Deserialize;

use super::service::Service;
use crate::support::{TestApp, json};

const PUBLIC_LINK: &str = "[Ver los horarios y el contacto del club](/calistenia-durazno)";

/// Today's is held, late. Tomorrow's and Thursday's are cancelled, and Saturday's is held.
async fn add_classes(app: &TestApp) {
    let dario = app.coach("Darío").await;
    for (title, starts_at, reason) in [
        ("Barras", "2026-03-03T01:00:00Z", None),
        ("Movilidad", "2026-03-03T22:00:00Z", Some("Lluvia")),
        ("Barras", "2026-03-05T22:00:00Z", Some("Darío está enfermo")),
        ("Anillas *1*", "2026-03-07T13:00:00Z", None),
    ] {
        let class = json!({
            "title": title, "starts_at": starts_at, "minutes": 60, "place": "Parque Sur",
            "coach_id": dario.id,
        });
        let class = dario.post("/api/admin/classes", class).await.ok();
        if let Some(reason) = reason {
            let path = format!("/api/admin/classes/{}/cancellation", class["id"]);
            dario.post(&path, json!({ "reason": reason })).await.ok();
        }
    }
}

#[tokio::test]
async fn classes_are_told_by_the_clubs_day_with_cancellations_and_no_name() {
    let app = TestApp::new().await;
    add_classes(&app).await;
    let mut chat = app.chat(&app.visitor());
    for (question, expected) in [
        (
            "¿cuándo es la próxima clase?",
            "La próxima clase es:\n\n- Hoy (lunes 2 de marzo), de 22:00 a 23:00: Barras, en Parque Sur.\n\n[",
        ),
        (
            "¿hay clase mañana?",
            "Mañana, martes 3 de marzo, se canceló:\n\n- de 19:00 a 20:00: Movilidad, en Parque Sur. **Cancelada: lluvia.**",
        ),
        (
            "¿y el miércoles?",
            "El miércoles 4 de marzo no hay clase.\n\nLa próxima es:",
        ),
        ("¿y el jueves?", "Barras, en Parque Sur. **Cancelada.**"),
        (
            "hay clase el sábado a la mañana?",
            "El sábado 7 de marzo hay clase:\n\n- de 10:00 a 11:00: Anillas \\*1\\*, en Parque Sur.\n\n[",
        ),
        ("¿a qué hora?", "El sábado 7 de marzo hay clase:"),
        (
            "hay clase el 14 de marzo",
            "El sábado 14 de marzo no hay clase.",
        ),
        (
            "cuándo es la clase de movilidad",
            "19:00 a 20:00: Movilidad",
        ),
        (
            "¿se suspende por lluvia?",
            "- Mañana (martes 3 de marzo), de 19:00",
        ),
        (
            "¿cómo reservo?",
            "iniciá sesión. Para reservar, entrá a [Clases](/classes)",
        ),
    ] {
        let reply = chat.reply_to(question).await;
        assert!(reply.contains(expected), "{question}: {reply}");
        assert!(
            reply.ends_with(PUBLIC_LINK) && !reply.contains("Darío"),
            "{reply}"
        );
    }

    let mut chat = app.chat(&app.member("Ana").await);
    let reply = chat.reply_to("¿hay clase hoy?").await;
    assert!(
        reply.contains("22:00 a 23:00: [Barras](/classes/1)"),
        "{reply}"
    );
    let own_training = chat.reply_to("¿qué hago hoy?").await;
    assert!(own_training.contains("ningún programa"), "{own_training}");
    app.set_time("2026-03-03T02:30:00Z");
    let reply = chat.reply_to("¿hay clase hoy?").await;
    assert!(
        reply.starts_with("Hoy, lunes 2 de marzo, no queda ninguna clase."),
        "{reply}"
    );
}

#[tokio::test]
async fn the_other_back_ends_are_given_the_classes_and_no_name() {
    let (webhook, app) = Service::as_webhook().await;
    add_classes(&app).await;
    app.chat(&app.visitor()).ask("¿hay clase mañana?").await;
    let body = &webhook.received()[0].body;
    let cancelled = json!({
        "title": "Movilidad", "starts_at": "2026-03-03T19:00:00-03:00",
        "ends_at": "2026-03-03T20:00:00-03:00", "place": "Parque Sur", "cancelled": true,
        "reason": "Lluvia", "path": "/classes/2",
    });
    assert_eq!(body["classes"][1], cancelled);
    assert!(!body.to_string().contains("Darío"));

    let model = Service::start().await;
    let settings = [
        ("VALKA_CHAT_OPENAI_URL", model.url.as_str()),
        ("VALKA_CHAT_OPENAI_MODEL", "small"),
    ];
    let app = TestApp::with(&settings).await;
    add_classes(&app).await;
    model.will_say(&json!({ "choices": [{ "message": { "content": "No." } }] }).to_string());
    let reply = app
        .chat(&app.visitor())
        .reply_to("¿hay clase mañana?")
        .await;
    let prompt = model.received()[0].body["messages"][0]["content"].to_string();
    for fact in [
        "es lunes 2 de marzo, 12:00",
        "3 de marzo, se canceló",
        "7 de marzo, de 10:00",
    ] {
        assert!(prompt.contains(fact), "{prompt}");
    }
    assert!(!prompt.contains("Darío"));
    assert_eq!(reply, format!("No.\n\n{PUBLIC_LINK}"));
}

/// A model-written and model-labelled question.
#[derive(Deserialize)]
struct Labelled {
    question: String,
    classes: bool,
}

/// How many of those about classes got them, and how many of the others did not.
async fn measure(app: &TestApp, labelled: &str) -> (usize, usize) {
    let labelled: Vec<Labelled> = serde_json::from_str(labelled).unwrap();
    let (mut answered, mut left_alone) = (0, 0);
    for (number, Labelled { question, classes }) in labelled.iter().enumerate() {
        let visitor = app.visitor().at(&format!("192.0.2.{number}"));
        let reply = app.chat(&visitor).reply_to(question).await;
        match (classes, reply.ends_with(PUBLIC_LINK)) {
            (true, true) => answered += 1,
            (false, false) => left_alone += 1,
            _ => println!("missed: {question}"),
        }
    }
    println!("answered with classes: {answered}; left alone: {left_alone}");
    (answered, left_alone)
}

/// The floors are the measured figures. Tuning against the second set would spoil it.
#[tokio::test]
async fn questions_about_classes_are_told_from_those_that_share_their_words() {
    let app = TestApp::with_starter_content().await;
    add_classes(&app).await;

    let tuned = measure(&app, include_str!("questions-classes.json")).await;
    let held_out = measure(&app, include_str!("questions-classes-held-out.json")).await;

    assert_eq!(tuned, (24, 12));
    assert!(held_out.0 >= 16 && held_out.1 >= 12, "{held_out:?}");
}
