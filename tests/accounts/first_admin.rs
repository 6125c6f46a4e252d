use valka::models::members::first_admin_link;

use crate::support::{Reply, TestApp, json, mail::token_in};

async fn token(app: &TestApp) -> String {
    token_in(&first_admin_link(&app.ctx).await.unwrap().unwrap())
}

async fn claim(app: &TestApp, token: &str, email: &str) -> Reply {
    let body = json!({ "token": token, "display_name": "Carla", "email": email, "password": "clave-nueva" });
    app.visitor().post("/api/auth/first-admin", body).await
}

#[tokio::test]
async fn the_latest_link_makes_one_admin_and_then_there_is_none() {
    let app = TestApp::new().await;
    let (replaced, latest) = (token(&app).await, token(&app).await);

    claim(&app, "", "carla@example.com").await.refused(422);
    claim(&app, &replaced, "carla@example.com")
        .await
        .refused(422);
    assert_eq!(
        claim(&app, &latest, "carla@example.com").await.ok()["role"],
        "admin"
    );

    claim(&app, &latest, "otra@example.com").await.refused(422);
    assert_eq!(first_admin_link(&app.ctx).await.unwrap(), None);
}

#[tokio::test]
async fn an_account_that_had_the_address_is_promoted_and_its_old_logins_end() {
    let app = TestApp::new().await;
    let earlier = app.member("Carla").await;

    let admin = claim(&app, &token(&app).await, &earlier.email).await.ok();

    assert_eq!(
        (&admin["id"], &admin["role"]),
        (&json!(earlier.id), &json!("admin"))
    );
    earlier.get("/api/me").await.refused(401);
}
