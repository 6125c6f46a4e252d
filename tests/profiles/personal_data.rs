//! Downloading one's data, and deleting one's account.

use std::io::{Cursor, read_to_string};

use super::{avatars, history::add_imported_workout, schema};
use crate::{
    community::each,
    support::{Client, PASSWORD, Reply, TestApp, json},
};

/// They hold credentials, work in progress or a summary of the training. The photo is a file of its own.
const NOT_EXPORTED: &[&str] = &[
    "account_tokens",
    "athlete_findings",
    "avatars",
    "calendar_feeds",
    "exercise_marks",
    "history_slices",
    "outbox_jobs",
    "recovery_codes",
    "retry_keys",
    "second_factors",
];

/// Zulema, who has used everything and wrote her name wherever she could, and her friend.
async fn zulema_and_friend(app: &TestApp) -> (Client, Client) {
    let (zulema, beto) = (app.member("Zulema").await, app.member("Beto").await);
    let program = app.program("Fuerza", 2, 2).await;
    let enrollment = zulema.enrol(&program).await;
    zulema
        .put(
            &enrollment.completion_path(program.sessions[0]),
            json!({ "rpe": 8, "notes": "nota de Zulema" }),
        )
        .await
        .ok();
    let swap = json!({
        "enrollment_id": enrollment.id, "attempt": enrollment.attempt,
        "exercise": "Dominadas", "replacement": "Remo de Zulema",
    });
    let routine = json!({ "title": "Mía", "rows": [{ "exercise": "Remo de Zulema", "sets": 3 }] });
    let score = json!({ "key": "60-1", "title": "AMRAP de Zulema", "rounds": 2, "reps": 0 });
    let workout = json!({ "swaps": [swap], "scores": [score] });
    for (kind, body) in [
        ("swaps", swap),
        ("routines", routine),
        ("free-workouts", workout),
    ] {
        let path = format!("/api/{kind}/{}", uuid::Uuid::new_v4());
        zulema.put(&path, body).await.ok();
    }
    app.run_jobs().await;
    zulema
        .put(
            &format!("/api/programs/{}/review", program.id),
            json!({ "rating": 5 }),
        )
        .await
        .ok();
    app.member("Eva").await.block(&zulema).await;
    coach_and_guardian_of(app, &zulema, program.id).await;
    zulema.leave(enrollment).await.ok();
    add_imported_workout(app, &zulema, "Tirón de Zulema", "2025-01-05T12:00:00Z").await;
    zulema
        .post(
            "/api/records",
            json!({ "type": "Plancha Zulema", "value": 72.5, "date": "2026-03-01" }),
        )
        .await
        .ok();
    zulema
        .post(
            "/api/objectives",
            json!({ "title": "=1+1", "description": "meta de Zulema" }),
        )
        .await
        .ok();
    avatars::upload(&zulema, avatars::sideways_jpeg())
        .await
        .ok();
    for (asker, message) in [(&zulema, "pregunta de Zulema"), (&beto, "pregunta ajena")] {
        let turn = format!("/api/chats/{}/turns/1", uuid::Uuid::new_v4());
        asker.put(&turn, json!({ "message": message })).await.ok();
    }
    zulema.befriend(&beto).await;
    zulema.write_to(&beto, "soy Zulema").await.ok();
    let greeting = beto.write_to(&zulema, "hola Zulema").await.ok();
    let hers = json!({ "kind": "message", "id": greeting["id"], "reason": "queja de Zulema" });
    zulema.post("/api/reports", hers).await.ok();
    let his = json!({ "kind": "profile", "id": zulema.id, "reason": "queja ajena" });
    beto.post("/api/reports", his).await.ok();
    zulema.block(&app.member("Dani").await).await;
    app.visitor()
        .post(
            "/api/auth/password-resets",
            json!({ "email": zulema.email }),
        )
        .await
        .ok();
    app.run_jobs().await;
    (zulema, beto)
}

/// What others keep about her: she turns out to be a minor, and a coach looks after her.
async fn coach_and_guardian_of(app: &TestApp, zulema: &Client, program_id: i64) {
    let born = json!({ "birth_date": "2010-09-02" });
    zulema.put("/api/me/birth-date", born).await.ok();
    let intake = json!({ "level": "beginner", "equipment": [], "training_days": ["Mon"] });
    zulema.put("/api/me/intake", intake).await.ok();
    zulema.put("/api/me/guardian-link", json!({})).await.ok();

    let (coach, id) = (app.coach("Carla").await, zulema.id);
    let guardian = json!({
        "name": "Madre de Zulema", "relation": "Madre", "phone": "099123456",
        "is_emergency_contact": true,
    });
    for (what, body) in [
        ("consent".to_owned(), guardian),
        (format!("assignments/{program_id}"), json!({})),
        (format!("adaptations/{program_id}"), json!({})),
    ] {
        let path = format!("/api/admin/members/{id}/{what}");
        coach.put(&path, body).await.ok();
    }
    for (what, text) in [
        ("notes", "cuidar el hombro de Zulema"),
        ("threads/completion-1/comments", "bien, Zulema"),
    ] {
        let path = format!("/api/admin/athletes/{id}/{what}");
        coach.post(&path, json!({ "text": text })).await.ok();
    }
}

async fn delete_account(client: &Client, password: &str) -> Reply {
    client
        .send("DELETE", "/api/me", json!({ "current_password": password }))
        .await
}

#[tokio::test]
async fn the_export_has_every_table_of_the_member_and_no_secret() {
    let app = TestApp::new().await;
    let (zulema, _) = zulema_and_friend(&app).await;
    let reply = zulema.get("/api/me/export").await;
    let data = reply.ok();

    for column in schema::columns_that_cascade_from_members(&app).await {
        let (table, _) = column.split_once('.').unwrap();
        assert!(
            data[table].is_array() || NOT_EXPORTED.contains(&table),
            "add `{table}` to Member::personal_data"
        );
    }
    assert_eq!(data["members"][0]["email"], "zulema@example.com");
    assert_eq!(data["completions"][0]["notes"], "nota de Zulema");
    assert_eq!(
        data["completions"][0]["completed_at"],
        "2026-03-02T15:00:00Z"
    );
    assert_eq!(
        data["prescriptions"][0]["exercises"][0]["name"],
        "Dominadas"
    );
    assert_eq!(data["workouts"][1]["title"], "Tirón de Zulema");
    assert_eq!(data["routines"][0]["exercises"][0]["sets"], 3);
    assert_eq!(data["lasting_swaps"][0]["replacement"], "Remo de Zulema");
    assert_eq!(data["workout_swaps"][0]["replacement"], "Remo de Zulema");
    assert_eq!(data["amrap_scores"][0]["rounds"], 2);
    assert_eq!(
        each(&data["chat_turns"], "message"),
        json!(["pregunta de Zulema"])
    );
    assert_eq!(data["records"][1]["date"], "2026-03-01");
    assert_eq!(
        each(&data["messages"], "body"),
        json!(["soy Zulema", "hola Zulema"])
    );
    assert_eq!(
        each(&data["people"], "display_name"),
        json!(["Beto", "Carla", "Dani"])
    );
    for (table, column, values) in [
        ("consents", "guardian_name", json!(["Madre de Zulema"])),
        ("emergency_contacts", "phone", json!(["099123456"])),
        ("guardian_links", "token", json!([null])),
        ("staff_notes", "text", json!(["cuidar el hombro de Zulema"])),
        ("comments", "text", json!(["bien, Zulema"])),
        ("reports", "reason", json!(["queja de Zulema"])),
        ("intakes", "training_days", json!([["Mon"]])),
        ("programs", "name", json!(["Fuerza"])),
        ("program_weeks", "label", json!(["Semana 1", "Semana 2"])),
        ("logins", "started_at", json!(["2026-03-02T15:00:00Z"])),
    ] {
        assert_eq!(each(&data[table], column), values, "{table}");
    }
    assert_eq!(data["assignments"].as_array().unwrap().len(), 1);
    assert_eq!(data["audit_entries"][0]["action"], "consent_recorded");
    assert!(!reply.text().contains("token"));
    assert!(!reply.text().contains("argon2") && !reply.text().contains("beto@example.com"));
}

#[tokio::test]
async fn the_csv_export_keeps_formulas_as_text() {
    let app = TestApp::new().await;
    let (zulema, beto) = zulema_and_friend(&app).await;
    beto.patch("/api/me", json!({ "display_name": "=1+1" }))
        .await
        .ok();

    let reply = zulema.get("/api/me/export?format=csv").await;
    assert_eq!(
        reply.header("content-disposition"),
        "attachment; filename=\"valka-2026-03-02.zip\""
    );
    let mut archive = zip::ZipArchive::new(Cursor::new(reply.body)).unwrap();
    let mut file = |name| read_to_string(archive.by_name(name).unwrap()).unwrap();
    assert!(file("objectives.csv").contains(",'=1+1,meta de Zulema,in_progress,,"));
    assert!(file("people.csv").contains(&format!("{},'=1+1", beto.id)));
    assert!(file("records.csv").contains("Plancha Zulema,72.5,kg,2026-03-01"));
    assert!(archive.by_name("avatar.jpg").is_ok());
}

#[tokio::test]
async fn deletion_leaves_nothing_of_the_member_in_any_table() {
    let app = TestApp::new().await;
    let (zulema, beto) = zulema_and_friend(&app).await;
    beto.post("/api/objectives", json!({ "title": "Seguir" }))
        .await
        .ok();
    let traces = [
        "zulema".to_owned(),
        zulema.id.to_string(),
        zulema.id.simple().to_string(),
    ];

    delete_account(&zulema, "otra").await.refused(422);
    let before = schema::columns_holding(&app, &traces).await;
    for column in [
        "members.email",
        "messages.body",
        "avatars.member_id",
        "blocks.blocked_id",
        "consents.guardian_name",
        "emergency_contacts.name",
        "reports.text",
        "staff_notes.text",
        "comments.text",
        "programs.member_id",
        "audit_entries.subject_id",
    ] {
        assert!(
            before.contains(&column.to_owned()),
            "{column} is not among {before:?}"
        );
    }

    delete_account(&zulema, PASSWORD).await.ok();
    assert_eq!(schema::columns_holding(&app, &traces).await, [""; 0]);
    zulema.get("/api/me").await.refused(401);
    assert_eq!(
        each(&beto.get("/api/objectives").await.ok(), "title"),
        json!(["Seguir"])
    );
}

#[tokio::test]
async fn every_member_id_in_the_schema_goes_with_its_member() {
    let app = TestApp::new().await;
    let cascading = schema::columns_that_cascade_from_members(&app).await;
    let mut columns = schema::columns(&app).await;
    columns.retain(|column| column.ends_with("member_id"));
    assert!(columns.len() > 10);
    columns.retain(|column| !cascading.contains(column));
    assert_eq!(columns, [""; 0]);
}

#[tokio::test]
async fn the_last_admin_cannot_leave_the_club_without_one() {
    let app = TestApp::new().await;
    let (carla, dani) = (app.admin("Carla").await, app.admin("Dani").await);
    let (first, second) = tokio::join!(
        delete_account(&carla, PASSWORD),
        delete_account(&dani, PASSWORD)
    );
    let mut statuses = [first.status, second.status];
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409]);
}
