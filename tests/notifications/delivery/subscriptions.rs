//! Which browsers are pushed to, and with which keys.

use chrono::TimeDelta;
use sea_orm::{EntityTrait, sea_query::Expr};
use tempfile::TempDir;
use valka::{
    context::ContextExt,
    db::shared_values,
    models::push_subscriptions::{Column, Entity},
    push::{Sender, Services, subject},
    settings::{Settings, Variables},
};

use super::{
    Club, NOBODY, SUBSCRIPTION, rain,
    stand_in::{AUTH, P256DH, PushService},
};
use crate::support::{TestApp, json};

/// Only text is compared: nothing is called.
#[test]
fn only_the_known_push_services_and_those_of_the_setting_are_allowed() {
    let services = Services::with(&["https://push.example:8443".to_owned()]);
    let too_long = format!("https://fcm.googleapis.com/{}", "a".repeat(2048));

    for endpoint in [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com:443/wpush/v2/a",
        "https://WEB.push.apple.com/a",
        "https://wns2-bl2p.notify.windows.com/w/?token=a%2b",
        "https://push.example:8443/a",
    ] {
        assert!(services.allow(endpoint).is_some(), "{endpoint}");
    }
    for endpoint in [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://ana@fcm.googleapis.com/a",
        "https://:clave@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://a.fcm.googleapis.com/a",
        "https://push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://other.example/.push.apple.com",
        "https://push.example/a",
        "https://a.push.example:8443/a",
        "blob:https://push.example:8443/a",
        "https://127.0.0.1/a",
        &too_long,
    ] {
        assert!(services.allow(endpoint).is_none(), "{endpoint}");
    }
}

#[test]
fn the_vapid_subject_is_never_a_local_name() {
    let folder = TempDir::new().unwrap();
    let subject_with = |name: &str, value: &str| {
        let given = [
            ("VALKA_DATA_DIR", folder.path().to_str().unwrap()),
            (name, value),
        ];
        let given = given.map(|(name, value)| (name.to_owned(), value.to_owned()));
        subject(&Settings::read(&Variables(given.into())).unwrap())
    };

    assert_eq!(
        subject_with("VALKA_MAIL_FROM", "Club <hola@club.example>"),
        "mailto:hola@club.example"
    );
    for url in [
        "http://localhost:5150",
        "https://valka.localhost",
        "https://127.0.0.1",
    ] {
        let subject = subject_with("VALKA_PUBLIC_URL", url);
        assert_eq!(subject, "mailto:no-responder@example.com");
    }
}

#[tokio::test]
async fn processes_that_start_together_agree_on_one_key() {
    let app = TestApp::new().await;
    let before = app.ctx.shared::<Sender>().public_key().unwrap();
    let tx = app.ctx.begin().await.unwrap();
    (shared_values::Entity::delete_many().exec(&tx).await).unwrap();
    tx.commit().await.unwrap();

    let (one, other) = tokio::join!(Sender::load(&app.ctx), Sender::load(&app.ctx));
    let later = Sender::load(&app.ctx).await;

    let keys = [one, other, later].map(|sender| sender.unwrap().public_key().unwrap());
    assert!(keys[0] != before && keys.iter().all(|key| *key == keys[0]));
}

#[tokio::test]
async fn an_address_that_is_not_allowed_gets_nothing_and_bad_keys_are_refused() {
    let (club, other) = (Club::new().await, PushService::start().await);
    let ana = club.app.member("Ana").await;

    let refusal = ana.put(SUBSCRIPTION, other.subscription("Ana")).await;
    assert!(refusal.refused(422).contains("servicio de notificaciones"));
    let off_the_curve = P256DH.replace("BCVx", "BAAA");
    for (p256dh, auth) in [(&*off_the_curve, AUTH), (P256DH, "AAAA"), ("ñ", AUTH)] {
        let mut subscription = club.service.subscription("Ana");
        subscription["keys"] = json!({ "p256dh": p256dh, "auth": auth });
        let refusal = ana.put(SUBSCRIPTION, subscription).await;
        assert!(refusal.refused(422).contains("claves"));
    }
    assert_eq!(club.subscriptions().await, 0);

    // As if the setting had listed it when Ana subscribed.
    club.subscribe(&ana, "Ana").await;
    let tx = club.app.ctx.begin().await.unwrap();
    let endpoint = Expr::value(format!("{}/Ana", other.origin));
    let stored = Entity::update_many().col_expr(Column::Endpoint, endpoint);
    stored.exec(&tx).await.unwrap();
    tx.commit().await.unwrap();
    club.tell(rain(), &[ana.id]).await;

    assert_eq!(club.pushed().await, NOBODY);
    assert_eq!(other.take_browsers(), NOBODY);
}

#[tokio::test]
async fn a_subscription_follows_its_browser_and_ends_with_its_login() {
    let club = Club::new().await;
    let (phone, beto) = (club.app.member("Ana").await, club.app.member("Beto").await);
    let (ana, laptop) = (phone.id, club.app.sign_in(phone.id).await);
    let told = async |member_id| {
        club.tell(rain(), &[member_id]).await;
        club.pushed().await
    };
    club.subscribe(&phone, "phone").await;
    club.subscribe(&laptop, "laptop").await;
    let repeat = club.app.queries_of(club.subscribe(&phone, "phone")).await;
    assert!(repeat.iter().all(|sql| sql.starts_with("SELECT")));
    assert_eq!(told(ana).await, ["laptop", "phone"]);
    let export = phone.get("/api/me/export").await;
    assert_eq!(export.ok()["push_subscriptions"][0]["service"], "127.0.0.1");
    assert!(!export.text().contains(AUTH) && !export.text().contains("/laptop"));

    laptop.delete(SUBSCRIPTION).await.ok();
    assert_eq!(told(ana).await, ["phone"]);
    club.subscribe(&laptop, "laptop").await;
    phone.delete("/api/me/other-logins").await.ok();
    assert_eq!(told(ana).await, ["phone"]);

    // Beto signs in on the phone while a push for Ana is on its way.
    club.tell(rain(), &[ana]).await;
    club.subscribe(&beto, "phone").await;
    assert_eq!(club.pushed().await, NOBODY);
    assert_eq!(told(beto.id).await, ["phone"]);
    beto.post("/api/auth/logout", json!({})).await.ok();
    assert_eq!(told(beto.id).await, NOBODY);

    for number in 10..=20 {
        club.subscribe(&phone, &number.to_string()).await;
    }
    let newest: Vec<_> = (11..=20).map(|number| number.to_string()).collect();
    assert_eq!(told(ana).await, newest);
    club.app.advance(TimeDelta::days(90));
    assert_eq!(told(ana).await, NOBODY);
}
