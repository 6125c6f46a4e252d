//! Announcements: who gets one, who may read it, and taking one back.

mod fan_out;

use chrono::TimeDelta;

use crate::{
    community::each,
    support::{Client, PASSWORD, Reply, TestApp, Value, json},
};

const PATH: &str = "/api/admin/announcements";

async fn to_everyone(staff: &Client, text: &str) -> Reply {
    let body = json!({ "audience": "everyone", "text": text });
    staff.post(PATH, body).await
}

async fn withdraw(staff: &Client, id: &Value) -> Value {
    let path = format!("{PATH}/{id}/withdrawal");
    staff.put(&path, json!({})).await.ok()
}

async fn open(member: &Client, id: &Value) -> Reply {
    member.get(&format!("/api/announcements/{id}")).await
}

/// The texts of their notifications of announcements, newest first.
async fn told(member: &Client) -> Vec<String> {
    let list = member.get("/api/notifications").await.ok();
    let all = list["notifications"].as_array().unwrap().iter();
    all.filter(|one| one["kind"] == "announcement")
        .map(|one| one["text"].as_str().unwrap().to_owned())
        .collect()
}

async fn unread(member: &Client) -> Value {
    let unread = member.get("/api/unread-announcements").await.ok();
    each(&unread["announcements"], "excerpt")
}

#[tokio::test]
async fn each_audience_gets_its_announcement_and_nobody_else_reads_it() {
    let app = TestApp::new().await;
    let (carla, admin) = (app.coach("Carla").await, app.admin("Admin").await);
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let (dani, susana) = (app.member("Dani").await, app.member("Susana").await);
    let program = app.program("Fuerza", 1, 2).await;
    let (anas, left) = (ana.enrol(&program).await, dani.enrol(&program).await);
    dani.leave(left).await.ok();
    beto.enrol(&program).await;
    susana.enrol(&program).await;
    let adaptation = format!("/api/admin/members/{}/adaptations/{}", beto.id, program.id);
    carla.put(&adaptation, json!({})).await.ok();
    let suspension = format!("/api/admin/members/{}/suspension", susana.id);
    let reason = json!({ "reason": "Se fue" });
    admin.put(&suspension, reason).await.ok();
    let class = json!({
        "title": "Barras", "starts_at": "2026-03-03T22:00:00Z", "minutes": 60, "place": "Parque",
        "capacity": 1,
    });
    let class_id = carla.post("/api/admin/classes", class).await.ok()["id"].clone();
    for (member, status) in [(&beto, "booked"), (&dani, "waiting")] {
        let booking = format!("/api/classes/{class_id}/booking");
        assert_eq!(member.put(&booking, json!({})).await.ok()["status"], status);
    }

    for (query, count) in [
        ("everyone".to_owned(), 4),
        (format!("program&program_id={}", program.id), 2),
        (format!("class&class_id={class_id}"), 2),
    ] {
        let path = format!("/api/admin/audience-size?audience={query}");
        assert_eq!(carla.get(&path).await.ok()["count"], count, "{query}");
    }
    let club = to_everyone(&carla, "Asado").await.ok();
    let body = json!({ "audience": "program", "program_id": program.id, "text": "Test" });
    let students = carla.post(PATH, body).await.ok();
    let body = json!({ "audience": "class", "class_id": class_id, "text": "Traigan\nagua" });
    let booked = carla.post(PATH, body).await.ok();
    app.run_jobs().await;

    assert_eq!(told(&ana).await, ["Test", "Asado"]);
    let listed = ana.get("/api/notifications").await.ok();
    assert_eq!(
        listed["notifications"][0]["title"],
        "Anuncio de tu programa"
    );
    assert_eq!(told(&beto).await, ["Traigan agua", "Test", "Asado"]);
    assert_eq!(told(&dani).await, ["Traigan agua", "Asado"]);
    assert_eq!(told(&admin).await, ["Asado"]);
    assert_eq!(told(&carla).await, [""; 0]);
    let sent = &admin.get(PATH).await.ok()["announcements"];
    assert_eq!(each(sent, "recipients_count"), json!([2, 2, 4]));
    assert_eq!(each(sent, "is_sending"), json!([false, false, false]));
    assert_eq!(
        each(sent, "audience_label"),
        json!(["Barras, martes 3 de marzo, 19:00", "Fuerza", "Todo el club"])
    );

    assert_eq!(
        open(&dani, &booked["id"]).await.ok()["text"],
        "Traigan\nagua"
    );
    open(&ana, &booked["id"]).await.refused(404);
    open(&dani, &students["id"]).await.refused(404);
    open(&admin, &students["id"]).await.ok();
    ana.leave(anas).await.ok();
    open(&ana, &students["id"]).await.ok();
    open(&app.member("Nueva").await, &club["id"]).await.ok();
    let composer = format!("/admin/announcements?class={class_id}");
    assert!(carla.get(&composer).await.page().contains("Barras, martes"));
}

#[tokio::test]
async fn a_repeat_is_sent_once_and_a_mistake_is_refused_with_its_cause() {
    let app = TestApp::new().await;
    let carla = app.coach("Carla").await;
    let alone = to_everyone(&carla, "Hola").await.refused(422);
    assert_eq!(
        alone,
        "No le llegaría a nadie: no hay más miembros en el club."
    );
    let ana = app.member("Ana").await;
    let untrained = app.program("Fuerza", 1, 1).await.id;

    for (body, status, cause) in [
        (json!({ "text": "Hola" }), 422, "Elegí a quiénes"),
        (
            json!({ "audience": "class", "text": "Hola" }),
            422,
            "Elegí la clase",
        ),
        (
            json!({ "audience": "everyone", "class_id": 1, "text": "Hola" }),
            422,
            "uno solo",
        ),
        (
            json!({ "audience": "class", "class_id": 9, "text": "Hola" }),
            404,
            "esa clase",
        ),
        (
            json!({ "audience": "program", "program_id": untrained, "text": "Hola" }),
            422,
            "nadie más entrena",
        ),
        (
            json!({ "audience": "everyone", "text": " \n" }),
            422,
            "Escribí el anuncio",
        ),
        (
            json!({ "audience": "everyone", "text": "ñ".repeat(2001) }),
            422,
            "el máximo es 2000",
        ),
    ] {
        let message = carla.post(PATH, body).await.refused(status);
        assert!(message.contains(cause), "{message}");
    }

    let keyed = carla.with_header("idempotency-key", "first-tap");
    let (one, other) = tokio::join!(to_everyone(&keyed, "Llueve"), to_everyone(&carla, "Llueve"));
    assert_eq!(one.ok()["id"], other.ok()["id"]);
    app.advance(TimeDelta::hours(2));
    assert_eq!(
        to_everyone(&keyed, "Llueve").await.ok()["id"],
        one.ok()["id"]
    );
    app.run_jobs().await;
    assert_eq!(told(&ana).await, ["Llueve"]);

    app.advance(TimeDelta::hours(2));
    for number in 0..20 {
        to_everyone(&carla, &format!("Aviso {number}")).await.ok();
    }
    to_everyone(&carla, "Uno más").await.refused(429);
    let first = carla.get(PATH).await.ok();
    assert_eq!(first["announcements"][0]["text"], "Aviso 19");
    let rest = format!("{PATH}?before={}", first["next"]);
    let rest = carla.get(&rest).await.ok();
    assert_eq!(each(&rest["announcements"], "text"), json!(["Llueve"]));
    assert_eq!(rest["next"], Value::Null);
}

#[tokio::test]
async fn it_is_on_the_dashboard_until_read_withdrawn_or_a_week_old_and_outlives_its_author() {
    let app = TestApp::new().await;
    let (carla, admin) = (app.coach("Carla").await, app.admin("Admin").await);
    let ana = app.member("Ana").await;
    let mut ids = Vec::new();
    for text in ["Viejo", "Leído", "Errado"] {
        ids.push(to_everyone(&carla, text).await.ok()["id"].clone());
    }
    app.run_jobs().await;
    assert_eq!(unread(&ana).await, json!(["Errado", "Leído", "Viejo"]));
    assert!(ana.get("/dashboard").await.page().contains("Errado"));

    let reading = format!("/api/announcements/{}/reading", ids[1]);
    ana.put(&reading, json!({})).await.ok();
    for _ in 0..2 {
        assert_eq!(withdraw(&admin, &ids[2]).await["is_withdrawn"], true);
    }
    assert_eq!(unread(&ana).await, json!(["Viejo"]));
    open(&ana, &ids[2]).await.refused(404);
    assert_eq!(open(&carla, &ids[2]).await.ok()["text"], "Errado");
    app.run_jobs().await;
    let data = ana.get("/api/me/export").await.ok();
    assert_eq!(
        each(&data["notifications"], "read_at"),
        json!([null, "2026-03-02T15:00:00Z"])
    );
    let trail = admin.get("/api/admin/audit-entries").await.text();
    assert_eq!(trail.matches("\"announcement_sent\"").count(), 3);
    assert_eq!(trail.matches("\"announcement_withdrawn\"").count(), 1);

    let password = json!({ "current_password": PASSWORD });
    carla.send("DELETE", "/api/me", password).await.ok();
    assert_eq!(told(&ana).await, ["Leído", "Viejo"]);
    assert_eq!(open(&ana, &ids[0]).await.ok()["author"], Value::Null);
    app.advance(TimeDelta::days(7));
    assert_eq!(unread(&ana).await, json!([]));
}
