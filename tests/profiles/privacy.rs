//! What one member learns of another, through any route or page.

use crate::support::{Client, TestApp, TestProgram, Value, json};

/// Shown to whoever may see the profile.
const DETAILS: [&str; 3] = ["tigre_rojo", "Bandera Humana", "Primer muscle-up"];
/// Shown to no other member.
const SECRETS: [&str; 3] = ["ana@example.com", "me duele el hombro", "\"rpe\":8.5"];

async fn ana_with_a_full_profile(app: &TestApp, program: &TestProgram) -> Client {
    let ana = app.member("Ana").await;
    let enrollment = ana.enrol(program).await;
    let effort = json!({ "rpe": 8.5, "notes": "me duele el hombro" });
    ana.put(&enrollment.completion_path(program.sessions[0]), effort)
        .await
        .ok();
    app.run_jobs().await;
    ana.patch("/api/me", json!({ "username": "tigre_rojo" }))
        .await
        .ok();
    ana.post(
        "/api/records",
        json!({ "type": "Bandera Humana", "value": 5 }),
    )
    .await
    .ok();
    ana.post("/api/objectives", json!({ "title": "Primer muscle-up" }))
        .await
        .ok();
    ana
}

/// Everything that `reader` can fetch in which `other` may appear.
async fn all_seen_by(reader: &Client, other: &Client) -> String {
    let id = other.id;
    let mut paths = vec![
        format!("/profile/{id}"),
        format!("/api/profiles/{id}"),
        format!("/messages?with={id}"),
        format!("/api/conversations/{id}"),
    ];
    let lists = [
        "/dashboard",
        "/profile",
        "/history",
        "/api/students",
        "/api/friendships",
        "/api/friend-candidates?q=ana",
        "/api/contacts",
        "/api/conversations",
        "/api/me/export",
        "/api/me/export?format=csv",
    ];
    paths.extend(lists.map(str::to_owned));
    let mut seen = String::new();
    for path in paths {
        seen += &reader.get(&path).await.page();
    }
    seen
}

#[tokio::test]
async fn a_stranger_gets_only_the_name_and_avatar_of_a_private_member() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 2, 2).await;
    let ana = ana_with_a_full_profile(&app, &program).await;
    ana.patch("/api/me", json!({ "is_private": true }))
        .await
        .ok();
    let beto = app.member("Beto").await;
    beto.enrol(&program).await;

    let summary = json!({ "id": ana.id, "display_name": "Ana", "photo_url": null });
    assert_eq!(
        beto.get("/api/friend-candidates?q=ana").await.ok(),
        json!([summary])
    );
    let mut closed = json!({ "id": ana.id, "display_name": "Ana", "photo_url": null, "friendship": "none", "details": null });
    assert_eq!(beto.get("/api/students").await.ok()["students"][0], closed);
    closed["can_message"] = json!(false);
    assert_eq!(beto.profile_of(&ana).await, closed);

    // Asking to be friends opens nothing.
    beto.request_friendship(&ana).await.ok();
    let seen = all_seen_by(&beto, &ana).await;
    for text in DETAILS.iter().chain(&SECRETS) {
        assert!(!seen.contains(text), "{text}");
    }
}

#[tokio::test]
async fn a_private_profile_opens_to_its_owner_friends_and_admins() {
    let app = TestApp::new().await;
    let ana = ana_with_a_full_profile(&app, &app.program("Fuerza", 2, 2).await).await;
    ana.patch("/api/me", json!({ "is_private": true }))
        .await
        .ok();
    let friend = app.member("Beto").await;
    ana.befriend(&friend).await;

    for reader in [&ana, &friend, &app.admin("Carla").await] {
        let details = &reader.profile_of(&ana).await["details"];
        assert_eq!(details["current_program"]["name"], "Fuerza");
        assert_eq!(details["recent_sessions"][0]["title"], "Sesión 1.1");
        assert_eq!([&details["sessions_count"], &details["points"]], [1, 50]);
    }
    ana.end_friendship(&friend).await;
    assert_eq!(friend.profile_of(&ana).await["details"], Value::Null);
}

#[tokio::test]
async fn not_even_a_friend_gets_the_email_notes_or_rpe() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 2, 2).await;
    let (ana, beto) = (
        ana_with_a_full_profile(&app, &program).await,
        app.member("Beto").await,
    );
    beto.enrol(&program).await;
    ana.befriend(&beto).await;
    ana.write_to(&beto, "hola").await.ok();

    let seen = all_seen_by(&beto, &ana).await;
    let own = ana.get("/api/history").await.page() + &ana.get("/api/me").await.page();
    assert!(DETAILS.iter().all(|text| seen.contains(text)));
    for secret in SECRETS {
        assert!(own.contains(secret) && !seen.contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn markup_in_a_name_or_a_message_stays_text_in_pages() {
    let app = TestApp::new().await;
    let markup = "</script><img src=x onerror=alert(1)>";
    let (ana, beto) = (app.member(markup).await, app.member("Beto").await);
    ana.befriend(&beto).await;
    ana.write_to(&beto, markup).await.ok();

    for path in [
        format!("/profile/{}", ana.id),
        "/profile".into(),
        "/messages".into(),
        "/history".into(),
    ] {
        let page = beto.get(&path).await.page();
        assert!(
            page.contains("onerror=alert(1)") && !page.contains("<img src=x"),
            "{path}"
        );
    }
}

#[tokio::test]
async fn ones_own_id_leads_to_the_own_profile_and_an_unknown_one_is_not_found() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    assert_eq!(
        ana.get(&format!("/profile/{}", ana.id)).await.redirect(),
        "/profile"
    );
    for id in ["nadie", "0e7d7c1e-7d0b-4f6e-9c39-2f1d5a3b8c11"] {
        assert_eq!(ana.get(&format!("/profile/{id}")).await.status, 404);
        ana.get(&format!("/api/profiles/{id}")).await.refused(404);
    }
}
