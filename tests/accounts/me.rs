use crate::support::{TestApp, json};

#[tokio::test]
async fn a_member_changes_only_the_fields_that_they_send() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    ana.patch(
        "/api/me",
        json!({ "is_private": true, "time_zone": "Europe/Madrid" }),
    )
    .await
    .ok();
    let me = ana
        .patch(
            "/api/me",
            json!({ "display_name": "Anita", "role": "admin", "points": 9 }),
        )
        .await
        .ok();

    let fields =
        ["display_name", "is_private", "time_zone", "role", "points"].map(|field| &me[field]);
    assert_eq!(
        json!(fields),
        json!(["Anita", true, "Europe/Madrid", "user", 0])
    );
}

#[tokio::test]
async fn a_refused_change_changes_nothing() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    let reply = ana
        .patch(
            "/api/me",
            json!({ "display_name": "Anita", "time_zone": "Durazno" }),
        )
        .await;

    reply.refused(422);
    assert!(reply.json()["fields"]["time_zone"].is_string());
    assert_eq!(ana.get("/api/me").await.ok()["display_name"], "Ana");
}
