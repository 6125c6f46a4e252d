use futures_util::future::join_all;
use sea_orm::EntityTrait;
use valka::models::{logins, members};

use crate::support::{PASSWORD, TestApp, json};

#[tokio::test]
async fn without_a_mail_server_signing_up_signs_in() {
    let app = TestApp::new().await;
    let ana = app.visitor();

    let reply = ana.register("  Ana   Pérez ", " Ana@Example.COM ").await;

    assert_eq!(reply.ok(), json!({ "confirmation_required": false }));
    insta::assert_json_snapshot!(ana.get("/api/me").await.ok(), { ".id" => "[id]" }, @r#"
    {
      "display_name": "Ana Pérez",
      "email": "ana@example.com",
      "id": "[id]",
      "is_private": false,
      "photo_url": null,
      "points": 0,
      "role": "user",
      "time_zone": "America/Montevideo",
      "username": null
    }
    "#);
}

#[tokio::test]
async fn the_cookie_is_hidden_from_scripts_and_secure_under_https() {
    for (url, secure) in [
        ("http://localhost:5150", false),
        ("https://club.example", true),
    ] {
        let app = TestApp::with(&[("VALKA_PUBLIC_URL", url)]).await;
        let reply = app.visitor().register("Ana", "ana@example.com").await;
        let cookie = reply.header("set-cookie");
        assert!(
            cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"),
            "{cookie}"
        );
        assert_eq!(cookie.contains("Secure"), secure);
    }
}

#[tokio::test]
async fn the_database_holds_neither_the_password_nor_the_cookie() {
    let app = TestApp::new().await;
    let reply = app.visitor().register("Ana", "ana@example.com").await;

    let member = members::Entity::find()
        .one(&app.ctx.db)
        .await
        .unwrap()
        .unwrap();
    let login = logins::Entity::find()
        .one(&app.ctx.db)
        .await
        .unwrap()
        .unwrap();
    assert!(
        member
            .password_hash
            .starts_with("$argon2id$v=19$m=19456,t=2,p=1$")
    );
    assert!(!reply.header("set-cookie").contains(&login.token_hash));
}

#[tokio::test]
async fn each_wrong_field_gets_its_own_message() {
    let app = TestApp::new().await;
    let body = json!({ "display_name": " ", "email": "ana@", "password": "12345" });

    let reply = app.visitor().post("/api/auth/register", body).await;

    assert_eq!(reply.refused(422), "El nombre es obligatorio");
    assert_eq!(
        reply.json()["fields"],
        json!({
            "display_name": "El nombre es obligatorio",
            "email": "Escribí un e-mail válido, como nombre@ejemplo.com.",
            "password": "La contraseña debe tener al menos 6 caracteres.",
        })
    );
}

#[tokio::test]
async fn the_shortest_password_is_a_setting() {
    let app = TestApp::with(&[("VALKA_MIN_PASSWORD_LENGTH", "15")]).await;
    let reply = app.visitor().register("Ana", "ana@example.com").await;
    assert_eq!(
        reply.refused(422),
        "La contraseña debe tener al menos 15 caracteres."
    );
}

#[tokio::test]
async fn one_address_makes_one_account_however_it_is_typed() {
    let app = TestApp::new().await;
    let spellings = ["ana@example.com", "ANA@example.com", " Ana@Example.com "];

    let replies =
        join_all(spellings.map(async |email| app.visitor().register("Ana", email).await)).await;

    let mut statuses: Vec<_> = replies.iter().map(|reply| reply.status).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409]);
}

#[tokio::test]
async fn the_browser_gives_the_time_zone_but_never_the_role() {
    let app = TestApp::new().await;
    for (sent, kept) in [
        ("Europe/Madrid", "Europe/Madrid"),
        ("Marte/Olimpo", "America/Montevideo"),
    ] {
        let browser = app.visitor();
        let email = format!("{}@example.com", sent.replace('/', "."));
        let body = json!({ "display_name": "Ana", "email": email, "password": PASSWORD, "time_zone": sent, "role": "admin" });
        browser.post("/api/auth/register", body).await.ok();
        let me = browser.get("/api/me").await.ok();
        assert_eq!(
            (&me["time_zone"], &me["role"]),
            (&json!(kept), &json!("user"))
        );
    }
}
