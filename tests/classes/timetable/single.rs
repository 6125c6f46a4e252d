//! Making, changing, cancelling and deleting one class.

use chrono::TimeDelta;

use super::{CLASSES, book, cancellation, listed, path, single, told, with};
use crate::{
    community::each,
    support::{TestApp, json},
};

#[tokio::test]
async fn a_class_is_made_once_and_bad_input_names_its_field() {
    let app = TestApp::new().await;
    let (carla, ana) = (app.coach("Carla").await, app.member("Ana").await);
    let program = app.program("Fuerza", 1, 2).await;

    for (field, value) in [
        ("title", json!(" ")),
        ("place", json!("x".repeat(121))),
        ("minutes", json!(721)),
        ("capacity", json!(0)),
        ("starts_at", json!("mañana")),
        ("starts_at", json!("2025-03-03T19:00")),
        ("coach_id", json!(ana.id)),
        ("session_id", json!(999)),
    ] {
        let reply = carla.post(CLASSES, single(json!({ field: value }))).await;
        reply.refused(422);
        assert!(reply.json()["fields"][field].is_string(), "{field}");
    }

    let phone = carla.with_header("idempotency-key", "one");
    let form = single(json!({
        "starts_at": "2026-03-03T19:00", "coach_id": carla.id, "session_id": program.sessions[0],
    }));
    let class = phone.post(CLASSES, form.clone()).await.ok();
    assert_eq!(phone.post(CLASSES, form).await.ok()["id"], class["id"]);
    assert_eq!(class["starts_at"], "2026-03-03T22:00:00Z");
    assert_eq!(class["day"], "Mañana");
    assert_eq!(class["coach_name"], "Carla");

    let session = format!("/api/admin/sessions/{}", program.sessions[0]);
    carla.delete(&session).await.ok();
    let left = json!(listed(&carla).await);
    assert_eq!(each(&left, "session_id"), json!([null]));

    book(&ana, &class).await;
    assert!((carla.delete(&path(&class)).await.refused(409)).contains("gente anotada"));
    let mistake = carla.post(CLASSES, single(json!({}))).await.ok();
    carla.delete(&path(&mistake)).await.ok();
    assert_eq!(listed(&carla).await.len(), 1);

    let open_day = path(&carla.post(CLASSES, single(json!({}))).await.ok());
    let at = "2026-03-02T15:00:00Z";
    let guest = json!({ "name": "Tomás", "is_present": true, "at": at });
    let roll = json!({ "sent_at": at, "guests": [guest] });
    carla.put(&format!("{open_day}/roll"), roll).await.ok();
    carla.delete(&open_day).await.refused(409);
}

#[tokio::test]
async fn one_athletes_version_of_a_session_is_neither_offered_nor_accepted() {
    use valka::models::{prelude::*, program_sessions};
    let app = TestApp::new().await;
    let (carla, ana) = (app.coach("Carla").await, app.member("Ana").await);
    let program = app.program("Fuerza", 1, 2).await;
    ana.enrol(&program).await;
    for what in ["assignments", "adaptations"] {
        let path = format!("/api/admin/members/{}/{what}/{}", ana.id, program.id);
        carla.put(&path, json!({})).await.ok();
    }
    let hers = program_sessions::Column::OriginalId.is_not_null();
    let hers = program_sessions::Entity::find().filter(hers);
    let hers = hers.one(&app.ctx.db).await.unwrap().unwrap();

    let choices = carla.get("/api/admin/class-choices").await.ok();
    assert_eq!(each(&choices["coaches"], "name"), json!(["Carla"]));
    assert_eq!(each(&choices["programs"], "id"), json!([program.id]));
    assert_eq!(
        each(&choices["programs"][0]["sessions"], "id"),
        json!(program.sessions)
    );
    let form = single(json!({ "session_id": hers.id }));
    carla.post(CLASSES, form).await.refused(422);
}

#[tokio::test]
async fn rain_tells_the_booked_and_the_waiting_once_and_can_be_undone() {
    let app = TestApp::new().await;
    let (carla, eva) = (app.admin("Carla").await, app.member("Eva").await);
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let form = single(json!({ "capacity": 1 }));
    let class = carla.post(CLASSES, form).await.ok();
    assert_eq!(book(&ana, &class).await, "booked");
    assert_eq!(book(&beto, &class).await, "waiting");
    let (cancellation, rain) = (cancellation(&class), json!({ "reason": "Lluvia" }));

    carla.post(&cancellation, json!({})).await.refused(422);
    let cancel = || carla.post(&cancellation, rain.clone());
    let (first, second) = tokio::join!(cancel(), cancel());
    let mut counts = [&first, &second].map(|reply| reply.ok()["told"].as_i64().unwrap());
    counts.sort_unstable();
    assert_eq!(counts, [0, 2]);
    let text = "No hay clase el martes 3 de marzo, 19:00, en Parque. Motivo: Lluvia";
    assert_eq!(
        first.ok()["cancellation"]["message"],
        format!("Clase cancelada: Calistenia\n{text}")
    );

    carla.delete(&cancellation).await.ok();
    let back = carla.delete(&cancellation).await.ok();
    assert_eq!([&back["booked"], &back["waiting"]], [1, 1]);
    let again = "Al final hay clase el martes 3 de marzo, 19:00, en Parque. Seguís en la lista.";
    assert_eq!(told(&app, &ana).await, [text, again]);
    assert_eq!(told(&app, &beto).await, [text, again]);
    assert!(told(&app, &eva).await.is_empty());
    let trail = carla.get("/api/admin/audit-entries").await.page();
    assert_eq!(
        trail
            .matches("Calistenia, martes 3 de marzo, 19:00")
            .count(),
        3
    );

    app.advance(TimeDelta::hours(32));
    assert!(cancel().await.refused(409).contains("ya terminó"));
    let renamed = single(json!({ "title": "Otra" }));
    carla.put(&path(&class), renamed).await.refused(409);
}

#[tokio::test]
async fn two_coaches_edits_both_stay_and_members_hear_only_what_matters() {
    let app = TestApp::new().await;
    let (carla, dani) = (app.coach("Carla").await, app.coach("Dani").await);
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let opened = single(json!({ "capacity": 1 }));
    let class = carla.post(CLASSES, opened.clone()).await.ok();
    book(&ana, &class).await;
    book(&beto, &class).await;
    let edit = |changes| with(with(opened.clone(), json!({ "opened": opened })), changes);
    let path = path(&class);

    let roomier = edit(json!({ "title": "Barras", "capacity": 2 }));
    assert_eq!(carla.put(&path, roomier).await.ok()["booked"], 2);
    assert!(told(&app, &ana).await.is_empty());

    let moved = edit(json!({ "starts_at": "2026-03-03T20:00", "place": "Gimnasio" }));
    dani.put(&path, moved.clone()).await.ok();
    assert_eq!(dani.put(&path, moved).await.ok()["title"], "Barras");
    assert_eq!(
        told(&app, &ana).await,
        [
            "La clase del martes 3 de marzo, 19:00, pasa al martes 3 de marzo, 20:00 y es en Gimnasio."
        ]
    );

    let clash = edit(json!({ "place": "Rambla" }));
    carla.put(&path, clash.clone()).await.refused(409);
    let forced = with(clash, json!({ "overwrite": true }));
    let saved = carla.put(&path, forced).await.ok();
    assert_eq!([&saved["place"], &saved["time"]], ["Rambla", "20:00"]);

    app.set_time("2026-03-03T20:10:00-03:00");
    let next_week = single(json!({ "starts_at": "2026-03-10T20:00" }));
    assert!((carla.put(&path, next_week).await.refused(422)).contains("ya empezó"));
}
