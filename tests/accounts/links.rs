//! What a link shows when it is opened: a mailed one, or one to a member's page.

use chrono::TimeDelta;
use valka::{context::ContextExt, models::account_tokens::Purpose};

use crate::support::{TestApp, mail::token_in};

const SPENT: &str = "El enlace venció o ya se usó";

#[tokio::test]
async fn a_spent_or_expired_link_says_so_in_place_of_its_form() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    for (purpose, path, island) in [
        (Purpose::Confirmation, "/confirm", "confirm-email"),
        (Purpose::PasswordReset, "/reset-password", "reset-password"),
        (
            Purpose::EmailChange,
            "/confirm-new-email",
            "confirm-new-email",
        ),
        (Purpose::FirstAdmin, "/first-admin", "first-admin"),
    ] {
        let issue = async || {
            let (tx, settings) = (app.ctx.begin().await.unwrap(), app.ctx.settings());
            let detail = Some("nueva@example.com".to_owned());
            let link = purpose
                .issue_link(&tx, &settings, Some(ana.id), detail)
                .await
                .unwrap();
            tx.commit().await.unwrap();
            token_in(&link)
        };
        let shows_form = async |token: &str| {
            let page = app
                .visitor()
                .get(&format!("{path}?token={token}"))
                .await
                .page();
            let has_form = page.contains(&format!(r#"data-island="{island}""#));
            assert_ne!(has_form, page.contains(SPENT), "{path}");
            assert_eq!(
                page.contains("nueva@example.com"),
                has_form && purpose == Purpose::EmailChange
            );
            has_form
        };

        let used = issue().await;
        assert!(shows_form(&used).await && !shows_form("inventado").await);
        let tx = app.ctx.begin().await.unwrap();
        purpose.redeem(&tx, &used).await.unwrap();
        tx.commit().await.unwrap();
        assert!(!shows_form(&used).await);

        let expired = issue().await;
        app.advance(purpose.lifetime() - TimeDelta::seconds(1));
        assert!(shows_form(&expired).await);
        app.advance(TimeDelta::seconds(1));
        assert!(!shows_form(&expired).await);
        assert!(ana.get(path).await.page().contains(SPENT));
    }
}

#[tokio::test]
async fn a_visitor_who_opens_a_members_page_goes_to_the_landing_with_a_note_of_it() {
    let app = TestApp::new().await;
    let browser = || app.visitor().with_header("accept", "text/html,*/*;q=0.8");

    let reply = browser().get("/history?q=a%20b;c").await;
    assert_eq!(reply.redirect(), "/");
    let cookie = reply.header("set-cookie");
    assert!(
        cookie.starts_with("valka_return=%2Fhistory%3Fq%3Da%2520b%3Bc;"),
        "{cookie}"
    );

    for unnoted in [
        browser().get("/dashboard").await,
        browser().get("/no/existe").await,
        browser()
            .get(&format!("/history?q={}", "a".repeat(300)))
            .await,
        app.visitor().get("/history").await,
    ] {
        assert_eq!(
            (unnoted.redirect(), unnoted.header("set-cookie")),
            ("/", "")
        );
    }
}
