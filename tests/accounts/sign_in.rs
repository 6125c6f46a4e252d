use chrono::TimeDelta;

use crate::support::{PASSWORD, TestApp, json};

#[tokio::test]
async fn the_address_is_compared_without_case_or_spaces() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let browser = app.visitor();

    browser
        .try_password("  ANA@example.com ", PASSWORD)
        .await
        .ok();

    assert_eq!(browser.get("/api/me").await.ok()["id"], json!(ana.id));
}

#[tokio::test]
async fn a_wrong_password_and_an_unknown_address_get_the_same_answer() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    let wrong = app.visitor().try_password(&ana.email, "otra-clave").await;
    let unknown = app
        .visitor()
        .try_password("nadie@example.com", PASSWORD)
        .await;

    assert_eq!(
        wrong.refused(401),
        "El e-mail o la contraseña no son correctos."
    );
    assert_eq!(wrong.body, unknown.body);
    assert_eq!(wrong.header("set-cookie"), "");
}

#[tokio::test]
async fn signing_out_ends_the_members_every_login_and_nobody_elses() {
    let app = TestApp::new().await;
    let (phone, beto) = (app.member("Ana").await, app.member("Beto").await);
    let laptop = app.sign_in(phone.id).await;

    phone.post("/api/auth/logout", json!({})).await.ok();

    assert_eq!(
        laptop.get("/api/me").await.refused(401),
        "Debes iniciar sesión."
    );
    beto.get("/api/me").await.ok();
}

#[tokio::test]
async fn a_login_lasts_ninety_days() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    app.advance(TimeDelta::days(90) - TimeDelta::seconds(1));
    ana.get("/api/me").await.ok();
    app.advance(TimeDelta::seconds(1));
    ana.get("/api/me").await.refused(401);
}
