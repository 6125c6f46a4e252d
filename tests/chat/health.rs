//! What someone who is hurt is told, whatever the back end, and what reaches their coach.

use valka::models::{prelude::*, workouts};

use super::service::{Answer, Service};
use crate::support::{Client, TestApp, Value, json};

const CASES: &str = include_str!("../../domain-wasm/tests/cases/health.json");
const CALL: &str = "**Pará y llamá al 911 ahora.**";
const CONSULT: &str = "consultá a un médico o fisioterapeuta";

#[tokio::test]
async fn each_case_is_referred_alike_by_every_back_end_without_asking_it() {
    let service = Service::start().await;
    let url = service.url.as_str();
    let model = json!({ "choices": [{ "message": { "content": "Dale" } }] }).to_string();
    for (settings, said) in [
        ([("VALKA_STARTER_CONTENT", "true")].as_slice(), None),
        (&[("VALKA_CHAT_WEBHOOK_URL", url)], Some("Dale")),
        (
            &[
                ("VALKA_CHAT_OPENAI_URL", url),
                ("VALKA_CHAT_OPENAI_MODEL", "small"),
            ],
            Some(model.as_str()),
        ),
    ] {
        let app = TestApp::with(settings).await;
        let mut chat = app.chat(&app.visitor());
        for case in serde_json::from_str::<Vec<Value>>(CASES).unwrap() {
            let (message, expected) = (
                case["input"].as_str().unwrap(),
                case["expect"].as_str().unwrap(),
            );
            let said = said.filter(|_| expected == "ordinary");
            said.inspect(|body| service.will_say(body));
            let asked = service.received().len();
            let reply = chat.reply_to(message).await;

            assert_eq!(
                reply.starts_with(CALL),
                expected == "emergency",
                "{message}: {reply}"
            );
            assert_eq!(
                reply.contains(CONSULT),
                expected == "professional",
                "{message}: {reply}"
            );
            assert_eq!(
                service.received().len() - asked,
                usize::from(said.is_some()),
                "{message}"
            );
            if expected != "ordinary" {
                let other_links = reply.replace("[Cómo evitar lesiones](", "");
                assert!(!other_links.contains("]("), "{reply}");
            }
        }
    }
}

#[tokio::test]
async fn an_emergency_waits_for_no_worker_and_no_limit_and_names_the_clubs_number() {
    let app = TestApp::with(&[("VALKA_CLUB_EMERGENCY_NUMBER", "112")]).await;
    let ask = async || app.chat(&app.visitor()).send("me desmayé").await.ok();
    let first = ask().await;
    assert!(
        first["reply"]
            .as_str()
            .unwrap()
            .starts_with("**Pará y llamá al 112 ahora.**")
    );
    for _ in 1..30 {
        app.chat(&app.visitor()).send("Hola").await.ok();
    }
    app.chat(&app.visitor()).send("Hola").await.refused(429);
    assert_eq!(ask().await, first);
}

#[tokio::test]
async fn asking_to_go_on_after_an_emergency_gets_no_exercise() {
    let app = TestApp::with_starter_content().await;
    let mut chat = app.chat(&app.visitor());
    let reply = chat
        .reply_to("No publicar mi pregunta. Me golpeé la cabeza")
        .await;
    assert!(
        reply.starts_with(CALL) && reply.contains("no se va a publicar"),
        "{reply}"
    );
    assert!(
        chat.reply_to("¿pero sigo con las dominadas?")
            .await
            .starts_with(CALL)
    );
    assert!(chat.reply_to("¿Qué es el RPE?").await.contains("/library/"));
}

#[tokio::test]
async fn a_referral_does_not_hide_a_failing_service_from_admins() {
    let (webhook, app) = Service::as_webhook().await;
    let mut chat = app.chat(&app.visitor());
    webhook.will(Answer::Body(429, String::new()));
    chat.ask("Hola").await;
    assert!(chat.reply_to("me duele el codo").await.contains(CONSULT));
    let page = app
        .admin("Carla")
        .await
        .get("/admin/questions")
        .await
        .page();
    assert!(page.contains("el estado 429"));
}

/// Each flagged athlete's name, urgency, source and quote.
async fn flagged(coach: &Client) -> Vec<[String; 4]> {
    let view = coach.get("/api/admin/coaching").await.ok();
    let fields = [
        "/athlete/display_name",
        "/health/urgency",
        "/health/source",
        "/concerns/0/notes",
    ];
    let row = |athlete: &Value| {
        fields.map(|field| athlete.pointer(field).unwrap().as_str().unwrap().to_owned())
    };
    view["concerns"]["athletes"]
        .as_array()
        .unwrap()
        .iter()
        .map(row)
        .collect()
}

#[tokio::test]
async fn notes_and_leave_surveys_reach_the_coach_with_emergencies_first() {
    let app = TestApp::new().await;
    let (coach, program) = (app.admin("Coach").await, app.program("Fuerza", 1, 3).await);
    let zoe = app.member("Zoe").await;
    let enrollment = zoe.enrol(&program).await;
    let long = format!("{}Al final me desmayé.", "Todo según el plan. ".repeat(20));
    for (session, notes) in program
        .sessions
        .iter()
        .zip([long.as_str(), "Me duele el codo"])
    {
        let effort = json!({ "rpe": 7, "notes": notes });
        zoe.put(&enrollment.completion_path(*session), effort)
            .await
            .ok();
    }
    for (name, reason, comments) in [
        ("Ana", "otro", "Estoy embarazada"),
        ("Beto", "lesion", ""),
        ("Cata", "no_tiempo", "Me muero de ganas de volver"),
    ] {
        let member = app.member(name).await;
        let path = format!(
            "/api/enrollments/{}/cancellation",
            member.enrol(&program).await.id
        );
        let survey =
            json!({ "reason": reason, "goal": "fuerza", "recommend": true, "comments": comments });
        member.post(&path, survey).await.ok();
    }
    let free = workouts::ActiveModel {
        member_id: Set(app.member("Dani").await.id),
        title: Set("Libre".to_owned()),
        notes: Set(Some("Me doblé el tobillo".to_owned())),
        performed_at: Set(app.ctx.now()),
        performed_on: Set(app.ctx.now().date_naive()),
        ..Default::default()
    };
    let tx = app.ctx.begin().await.unwrap();
    free.insert(&tx).await.unwrap();
    tx.commit().await.unwrap();

    let found = flagged(&coach).await;
    assert_eq!(found[0][..3], ["Zoe", "emergency", "training"]);
    assert!(found[0][3].starts_with('…') && found[0][3].ends_with("Al final me desmayé."));
    assert_eq!(
        found[1..],
        [
            ["Ana", "professional", "leave_survey", "Estoy embarazada"],
            ["Beto", "professional", "leave_survey", "Motivo: lesión."],
            ["Dani", "professional", "training", "Me doblé el tobillo"],
        ]
    );
}
