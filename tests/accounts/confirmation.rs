use chrono::TimeDelta;

use crate::support::{
    Client, PASSWORD, Reply, TestApp, json,
    mail::{Mail, Mailpit},
    server::free_port,
};

const ANA: &str = "ana@example.com";

struct Club {
    app: TestApp,
    mailpit: Mailpit,
}

impl Club {
    async fn with_mail_server() -> Self {
        let mailpit = Mailpit::start().await;
        let settings = [
            ("SMTP_URL", mailpit.smtp_url.as_str()),
            ("VALKA_PUBLIC_URL", "https://club.example"),
        ];
        Self {
            app: TestApp::with(&settings).await,
            mailpit,
        }
    }

    async fn only_mail(&self) -> Mail {
        self.app.run_jobs().await;
        let mut mail = self.mailpit.take().await;
        assert_eq!(mail.len(), 1);
        mail.remove(0)
    }
}

async fn confirm(browser: &Client, mail: &Mail) -> Reply {
    browser
        .post("/api/auth/confirmations", json!({ "token": mail.token() }))
        .await
}

#[tokio::test]
async fn the_mailed_link_opens_the_account_once() {
    let club = Club::with_mail_server().await;
    let ana = club.app.visitor();

    assert_eq!(
        ana.register("Ana", ANA).await.ok()["confirmation_required"],
        true
    );
    ana.get("/api/me").await.refused(401);
    ana.try_password(ANA, PASSWORD).await.refused(401);

    let mail = club.only_mail().await;
    let link = format!("https://club.example/confirm?token={}", mail.token());
    assert_eq!(
        (mail.to.as_str(), mail.subject.as_str()),
        (ANA, "Confirmá tu cuenta de VALKA")
    );
    assert!(mail.text.contains(&link) && mail.html.contains(&link));

    assert_eq!(confirm(&ana, &mail).await.ok()["redirect_to"], "/dashboard");
    ana.get("/api/me").await.ok();
    assert_eq!(
        confirm(&ana, &mail).await.refused(422),
        "El enlace venció o ya se usó. Pedí uno nuevo."
    );
}

#[tokio::test]
async fn an_expired_link_can_be_sent_again() {
    let club = Club::with_mail_server().await;
    let ana = club.app.visitor();
    ana.register("Ana", ANA).await.ok();
    let first = club.only_mail().await;

    club.app.advance(TimeDelta::hours(24));
    confirm(&ana, &first).await.refused(422);
    ana.post("/api/auth/confirmation-mails", json!({ "email": ANA }))
        .await
        .ok();

    confirm(&ana, &club.only_mail().await).await.ok();
}

#[tokio::test]
async fn no_answer_tells_whether_an_address_is_registered() {
    let club = Club::with_mail_server().await;
    let registered = club.app.member("Ana").await.email;

    let mut answers = Vec::new();
    for email in [registered.as_str(), "nadie@example.com"] {
        let browser = club.app.visitor();
        let sign_up = json!({ "display_name": "Otra", "email": email, "password": "clave-ajena" });
        let replies = [
            browser.request_reset(email).await,
            browser
                .post("/api/auth/confirmation-mails", json!({ "email": email }))
                .await,
            browser.post("/api/auth/register", sign_up).await,
            browser.try_password(email, "clave-ajena").await,
            browser.request_reset(email).await,
        ];
        answers.push(replies.map(|reply| {
            (
                reply.status,
                reply.text(),
                reply.header("set-cookie").to_owned(),
            )
        }));
    }

    assert_eq!(answers[0], answers[1]);
    assert_eq!(
        answers[0].clone().map(|(status, ..)| status),
        [200, 200, 200, 401, 429]
    );
    club.app
        .visitor()
        .try_password(&registered, PASSWORD)
        .await
        .ok();
}

#[tokio::test]
async fn signing_up_with_a_taken_address_tells_only_its_owner() {
    let club = Club::with_mail_server().await;
    club.app.member("Ana").await;

    club.app.visitor().register("Otra", ANA).await.ok();

    let mail = club.only_mail().await;
    assert_eq!(mail.subject, "Ya tenés una cuenta en VALKA");
    assert!(mail.text.starts_with("Hola, Ana:"));
}

#[tokio::test]
async fn whoever_took_an_address_without_confirming_it_loses_it_to_its_owner() {
    let club = Club::with_mail_server().await;
    let squatter = json!({ "display_name": "Otra", "email": ANA, "password": "clave-ajena" });
    club.app
        .visitor()
        .post("/api/auth/register", squatter)
        .await
        .ok();
    let stale = club.only_mail().await;

    let ana = club.app.visitor();
    ana.register("Ana", ANA).await.ok();

    confirm(&ana, &stale).await.refused(422);
    confirm(&ana, &club.only_mail().await).await.ok();
    ana.try_password(ANA, "clave-ajena").await.refused(401);
    assert_eq!(
        ana.try_password(ANA, PASSWORD).await.ok()["display_name"],
        "Ana"
    );
}

#[tokio::test]
async fn the_link_leads_back_to_where_the_visitor_was_but_only_on_this_site() {
    let club = Club::with_mail_server().await;
    let destinations = [
        ("/programs/1?dialog=enroll", "/programs/1?dialog=enroll"),
        ("//elsewhere.example", "/dashboard"),
        ("https://elsewhere.example", "/dashboard"),
    ];
    for (number, (asked, given)) in destinations.into_iter().enumerate() {
        let browser = club.app.visitor();
        let email = format!("ana{number}@example.com");
        let body = json!({ "display_name": "Ana", "email": email, "password": PASSWORD, "return_to": asked });
        browser.post("/api/auth/register", body).await.ok();
        assert_eq!(
            confirm(&browser, &club.only_mail().await).await.ok()["redirect_to"],
            given
        );
    }
}

#[tokio::test]
async fn a_name_stays_text_in_the_mail() {
    let club = Club::with_mail_server().await;
    club.app
        .visitor()
        .register("<img src=x onerror=alert(1)>", ANA)
        .await
        .ok();

    let mail = club.only_mail().await;

    assert!(
        mail.html.contains("&lt;img src=x onerror=alert(1)&gt;") && !mail.html.contains("<img")
    );
    assert!(mail.text.contains("<img src=x onerror=alert(1)>"));
}

#[tokio::test]
async fn mail_waits_for_a_server_that_is_down() {
    let port = free_port();
    let app = TestApp::with(&[("SMTP_URL", &format!("smtp://127.0.0.1:{port}"))]).await;
    app.visitor().register("Ana", ANA).await.ok();
    app.run_jobs().await;

    let club = Club {
        app,
        mailpit: Mailpit::start_on(port).await,
    };
    club.app.advance(TimeDelta::seconds(2));

    confirm(&club.app.visitor(), &club.only_mail().await)
        .await
        .ok();
}
