use chrono::TimeDelta;
use futures_util::future::join_all;
use sea_orm::EntityTrait;
use valka::models::account_tokens;

use crate::support::{Client, PASSWORD, Reply, TestApp, json};

async fn mailed_token(app: &TestApp, member: &Client) -> String {
    app.visitor().request_reset(&member.email).await.ok();
    app.take_saved_mail().await.pop().unwrap().token()
}

async fn reset(browser: &Client, token: &str, password: &str) -> Reply {
    browser
        .put(
            "/api/auth/password",
            json!({ "token": token, "password": password }),
        )
        .await
}

#[tokio::test]
async fn a_reset_replaces_the_password_and_ends_every_login_and_other_link() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let (earlier, token) = (
        mailed_token(&app, &ana).await,
        mailed_token(&app, &ana).await,
    );
    let browser = app.visitor();

    reset(&browser, &token, "clave-nueva").await.ok();

    browser.get("/api/me").await.ok();
    ana.get("/api/me").await.refused(401);
    reset(&browser, &earlier, "otra-clave").await.refused(422);
    browser
        .try_password(&ana.email, PASSWORD)
        .await
        .refused(401);
    browser.try_password(&ana.email, "clave-nueva").await.ok();
}

#[tokio::test]
async fn a_link_works_once_even_when_followed_several_times_at_once() {
    let app = TestApp::new().await;
    let token = mailed_token(&app, &app.member("Ana").await).await;
    let browser = app.visitor();

    let replies = join_all((0..4).map(|_| reset(&browser, &token, "clave-nueva"))).await;

    assert_eq!(
        replies.iter().filter(|reply| reply.status == 200).count(),
        1
    );
}

#[tokio::test]
async fn a_link_is_stored_hashed_and_lasts_two_hours() {
    let app = TestApp::new().await;
    let token = mailed_token(&app, &app.member("Ana").await).await;

    let stored = account_tokens::Entity::find()
        .one(&app.ctx.db)
        .await
        .unwrap()
        .unwrap();
    assert!(!format!("{stored:?}").contains(&token));
    app.advance(TimeDelta::hours(2));
    reset(&app.visitor(), &token, "clave-nueva")
        .await
        .refused(422);
}

#[tokio::test]
async fn a_weak_password_or_another_route_does_not_use_the_link_up() {
    let app = TestApp::new().await;
    let token = mailed_token(&app, &app.member("Ana").await).await;
    let browser = app.visitor();

    reset(&browser, &token, "123").await.refused(422);
    browser
        .get(&format!("/reset-password?token={token}"))
        .await
        .page();
    browser
        .post("/api/auth/confirmations", json!({ "token": token }))
        .await
        .refused(422);

    reset(&browser, &token, "clave-nueva").await.ok();
}

#[tokio::test]
async fn an_unknown_address_gets_no_mail() {
    let app = TestApp::new().await;
    app.visitor().request_reset("nadie@example.com").await.ok();
    assert!(app.take_saved_mail().await.is_empty());
}
