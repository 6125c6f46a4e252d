//! Every mail has a Message-ID of its own, in the sender's domain.

use loco_rs::mailer::{Email, Mailer};
use valka::mailers::account::AccountMailer;

use crate::support::{
    TestApp, json,
    mail::{Mail, Mailpit},
};

const SENDER: (&str, &str) = ("VALKA_MAIL_FROM", "Club <hola@club.example>");

async fn ask_for_two_resets(app: &TestApp) {
    for name in ["Ana", "Beto"] {
        let (visitor, email) = (app.visitor(), app.member(name).await.email);
        let asking = visitor.post("/api/auth/password-resets", json!({ "email": email }));
        asking.await.ok();
    }
}

#[track_caller]
fn assert_identified(mail: Vec<Mail>, count: usize) {
    let ids = mail.into_iter().map(|mail| mail.message_id.unwrap());
    let ids: std::collections::BTreeSet<_> = ids.collect();
    assert_eq!(ids.len(), count);
    for id in ids {
        assert!(
            id.starts_with('<') && id.ends_with("@club.example>"),
            "{id}"
        );
    }
}

#[tokio::test]
async fn when_it_is_sent_also_through_locos_queue() {
    let mailpit = Mailpit::start().await;
    let app = TestApp::with(&[SENDER, ("SMTP_URL", &mailpit.smtp_url)]).await;
    ask_for_two_resets(&app).await;
    let email = Email {
        to: "ceci@example.com".to_owned(),
        subject: "Hola".to_owned(),
        ..Email::default()
    };
    AccountMailer::mail(&app.ctx, &email).await.unwrap();

    app.run_jobs().await;

    assert_identified(mailpit.take().await, 3);
}

#[tokio::test]
async fn when_it_is_saved() {
    let app = TestApp::with(&[SENDER]).await;
    ask_for_two_resets(&app).await;
    assert_identified(app.take_saved_mail().await, 2);
}
