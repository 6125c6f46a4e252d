//! Changing one's username, password and e-mail address.

use crate::support::{Client, PASSWORD, Reply, TestApp, Value, json, mail::Mailpit};

async fn sign_in(app: &TestApp, email: &str, password: &str) -> u16 {
    let form = json!({ "email": email, "password": password });
    app.visitor().post("/api/auth/login", form).await.status
}

async fn change_email(client: &Client, email: &str, password: &str) -> Reply {
    client
        .put(
            "/api/me/email",
            json!({ "email": email, "current_password": password }),
        )
        .await
}

#[tokio::test]
async fn a_username_belongs_to_one_member_whatever_its_case() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let set = async |client: &Client, name: &str| {
        client.patch("/api/me", json!({ "username": name })).await
    };

    assert_eq!(set(&ana, "@Tigre").await.ok()["username"], "tigre");
    set(&beto, "TIGRE").await.refused(409);
    assert_eq!(set(&ana, "").await.ok()["username"], Value::Null);
    set(&beto, "tigre").await.ok();
}

#[tokio::test]
async fn a_new_password_needs_the_old_one_and_signs_other_devices_out() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let tablet = app.sign_in(ana.id).await;
    let change = async |current: &str, new: &str| {
        ana.put(
            "/api/me/password",
            json!({ "current_password": current, "password": new }),
        )
        .await
    };

    assert_eq!(
        change("otra", "anillas-2026").await.refused(422),
        "La contraseña no es correcta."
    );
    change(PASSWORD, "corta").await.refused(422);
    change(PASSWORD, "anillas-2026").await.ok();

    ana.get("/api/me").await.ok();
    tablet.get("/api/me").await.refused(401);
    assert_eq!(sign_in(&app, &ana.email, PASSWORD).await, 401);
    assert_eq!(sign_in(&app, &ana.email, "anillas-2026").await, 200);
}

#[tokio::test]
async fn the_current_password_cannot_be_guessed_at_without_end() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    for _ in 0..10 {
        change_email(&ana, "nueva@example.com", "otra")
            .await
            .refused(422);
    }
    change_email(&ana, "nueva@example.com", PASSWORD)
        .await
        .refused(429);
}

#[tokio::test]
async fn without_a_mail_server_a_free_address_is_taken_at_once() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    change_email(&ana, &beto.email, PASSWORD).await.refused(409);

    let changed = change_email(&ana, " Nueva@Example.com ", PASSWORD)
        .await
        .ok();
    assert_eq!(changed["confirmation_required"], false);
    assert_eq!(sign_in(&app, "nueva@example.com", PASSWORD).await, 200);
    assert_eq!(sign_in(&app, &ana.email, PASSWORD).await, 401);
}

#[tokio::test]
async fn with_a_mail_server_the_address_changes_when_its_link_is_followed_once() {
    let mailpit = Mailpit::start().await;
    let app = TestApp::with(&[("SMTP_URL", &mailpit.smtp_url)]).await;
    let (ana, beto) = (
        app.member("<img src=x onerror=alert(1)>").await,
        app.member("Beto").await,
    );
    let ask = async |email: &str| {
        let answer = change_email(&ana, email, PASSWORD).await.ok();
        assert_eq!(answer, json!({ "confirmation_required": true }));
        app.run_jobs().await;
        mailpit.take().await.remove(0)
    };
    let confirm = async |token: String| {
        app.visitor()
            .post("/api/auth/email-confirmations", json!({ "token": token }))
            .await
    };

    confirm(ask(&beto.email).await.token()).await.refused(409);
    let mail = ask("nueva@example.com").await;
    assert!(mail.to.contains("nueva@example.com"));
    assert!(mail.html.contains("&lt;img") && !mail.html.contains("<img src=x"));
    assert_eq!(ana.get("/api/me").await.ok()["email"], ana.email);

    confirm(mail.token()).await.ok();
    assert_eq!(ana.get("/api/me").await.ok()["email"], "nueva@example.com");
    confirm(mail.token()).await.refused(422);
}
