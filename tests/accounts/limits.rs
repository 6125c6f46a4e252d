use chrono::TimeDelta;
use futures_util::future::join_all;

use crate::support::{Client, PASSWORD, TestApp, json};

async fn guess_ten_times(browser: &Client, email: &str) {
    for _ in 0..10 {
        browser.try_password(email, "no-es-esta").await.refused(401);
    }
}

#[tokio::test]
async fn ten_wrong_passwords_stop_that_guesser_for_a_quarter_of_an_hour_and_nobody_else() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let club_wifi = app.visitor().at("192.0.2.1");
    guess_ten_times(&club_wifi, &ana.email).await;

    let refused = club_wifi.try_password(&ana.email, PASSWORD).await;
    assert_eq!(
        refused.refused(429),
        "Demasiados intentos. Probá de nuevo en 15 min."
    );
    assert_eq!(refused.header("retry-after"), "900");
    club_wifi.try_password(&beto.email, PASSWORD).await.ok();
    app.visitor()
        .at("192.0.2.2")
        .try_password(&ana.email, PASSWORD)
        .await
        .ok();

    app.advance(TimeDelta::minutes(15));
    club_wifi.try_password(&ana.email, PASSWORD).await.ok();
}

#[tokio::test]
async fn guesses_sent_at_once_are_all_counted() {
    let app = TestApp::new().await;
    let (ana, browser) = (app.member("Ana").await, app.visitor());

    let replies = join_all((0..16).map(|_| browser.try_password(&ana.email, "no-es-esta"))).await;

    let count = |status| {
        replies
            .iter()
            .filter(|reply| reply.status == status)
            .count()
    };
    assert_eq!((count(401), count(429)), (10, 6));
}

#[tokio::test]
async fn a_right_password_does_not_count_as_a_guess() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    for _ in 0..11 {
        app.visitor().try_password(&ana.email, PASSWORD).await.ok();
    }
}

#[tokio::test]
async fn a_whole_club_can_sign_up_from_one_address_but_a_flood_cannot() {
    let app = TestApp::new().await;
    let club_wifi = app.visitor();
    for number in 0..120 {
        club_wifi
            .register("Ana", &format!("socia{number}@example.com"))
            .await
            .ok();
    }
    club_wifi
        .register("Ana", "una-mas@example.com")
        .await
        .refused(429);
    club_wifi
        .at("192.0.2.2")
        .register("Ana", "una-mas@example.com")
        .await
        .ok();
}

#[tokio::test]
async fn an_address_gets_three_mails_in_ten_minutes_whoever_asks() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    for (ip, status) in [
        ("192.0.2.1", 200),
        ("192.0.2.2", 200),
        ("192.0.2.3", 200),
        ("192.0.2.4", 429),
    ] {
        let body = json!({ "email": ana.email });
        assert_eq!(
            app.visitor()
                .at(ip)
                .post("/api/auth/password-resets", body)
                .await
                .status,
            status
        );
    }
    assert_eq!(app.take_saved_mail().await.len(), 3);
}

#[tokio::test]
async fn only_a_trusted_proxy_can_say_where_a_request_comes_from() {
    let app = TestApp::with(&[("VALKA_TRUSTED_PROXIES", "127.0.0.0/8")]).await;
    let ana = app.member("Ana").await;
    let forwarded = |peer, chain| app.visitor().at(peer).with_header("x-forwarded-for", chain);
    guess_ten_times(&forwarded("127.0.0.1", "192.0.2.1"), &ana.email).await;

    for disguised in [
        forwarded("127.0.0.1", "192.0.2.9, 192.0.2.1"),
        forwarded("192.0.2.1", "192.0.2.9"),
    ] {
        disguised
            .try_password(&ana.email, PASSWORD)
            .await
            .refused(429);
    }
    forwarded("127.0.0.1", "192.0.2.9")
        .try_password(&ana.email, PASSWORD)
        .await
        .ok();
}
