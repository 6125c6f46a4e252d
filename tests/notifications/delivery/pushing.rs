//! What a push service receives, and what each of its answers leads to.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use chrono::{TimeDelta, Utc};
use valka::{context::ContextExt, models::notifications::Notice};
use valka_domain::{class::READY_REASONS, notification::NotificationKind};

use super::{
    Club, NOBODY, SUBSCRIPTION, notice, rain,
    stand_in::{AUTH, Answer, P256DH, PushService, decrypt},
};
use crate::support::{
    json,
    server::{Installation, eventually, free_port},
};

#[test]
fn the_tests_browser_reads_the_example_of_rfc_8291() {
    let example = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";

    let read = decrypt(&BASE64_URL_SAFE_NO_PAD.decode(example).unwrap());

    assert_eq!(read, "When I grow up, I want to be a watermelon");
}

#[tokio::test]
async fn a_push_is_encrypted_signed_small_and_says_nothing_of_health() {
    let club = Club::with(&[("VALKA_PUBLIC_URL", "https://club.example")]).await;
    let coach = club.app.coach("Darío").await;
    club.subscribe(&coach, "phone").await;
    let pushed = async |notice: Notice| {
        club.tell(notice, &[coach.id]).await;
        club.app.run_jobs().await;
        let mut received = club.service.take();
        assert_eq!(received.len(), 1);
        received.remove(0)
    };

    let stale_at = Some(club.app.ctx.now() + TimeDelta::seconds(90));
    let push = pushed(Notice { stale_at, ..rain() }).await;
    assert_eq!(
        push.payload(),
        json!({ "title": "Se canceló Calistenia", "text": "Hoy a las 19:00", "path": "/classes/7", "id": 1 })
    );
    assert_eq!(push.header("content-encoding"), "aes128gcm");
    assert_eq!((push.header("ttl"), push.header("urgency")), ("90", "high"));
    let vapid = push.vapid();
    let key = coach.get("/api/push-key").await.ok();
    assert_eq!(vapid["key"], key["public_key"]);
    assert_eq!(vapid["aud"], club.service.origin);
    assert_eq!(vapid["sub"], "https://club.example");
    let lasts = vapid["exp"].as_i64().unwrap() - Utc::now().timestamp();
    assert!((3600..86_400).contains(&lasts), "{lasts}");

    let pain = "Le duele el hombro";
    let flag = pushed(notice(NotificationKind::PainFlag, pain, pain)).await;
    assert!(!flag.payload().to_string().contains("hombro"));
    assert_eq!(flag.header("ttl"), "86400");
    assert_eq!(flag.header("authorization"), push.header("authorization"));

    let because = |reason: &str| {
        format!("No hay clase el martes 3 de marzo, 19:00, en Parque. Motivo: {reason}")
    };
    for kind in [
        NotificationKind::ClassCancelled,
        NotificationKind::Announcement,
    ] {
        let hurt = pushed(notice(
            kind,
            "Barras",
            &because("Carla se lesionó el hombro"),
        ))
        .await;
        assert_eq!(hurt.payload()["text"], "Abrí la app para ver los detalles.");
        for text in READY_REASONS.map(because) {
            assert_eq!(kind.lock_screen("Barras", &text).text, text);
        }
    }

    let widest = "\u{1}".repeat(5000);
    let long = pushed(notice(NotificationKind::ClassCancelled, &widest, &widest)).await;
    assert!(long.body.len() < 3000, "{}", long.body.len());
}

#[tokio::test]
async fn each_browser_is_retried_dropped_or_forgotten_by_its_own_answer() {
    let (club, elsewhere) = (Club::new().await, PushService::start().await);
    let ana = club.app.member("Ana").await;
    let wait = |seconds: &str| Answer::With(429, "retry-after", seconds.to_owned());
    let target = format!("{}/target", elsewhere.origin);
    let answers = [
        ("201", Answer::Status(201)),
        ("307", Answer::With(307, "location", target)),
        ("403", Answer::Status(403)),
        ("404", Answer::Status(404)),
        ("406", Answer::Status(406)),
        ("410", Answer::Status(410)),
        ("429", wait("600")),
        ("429-for-a-year", wait("31536000")),
        ("503", Answer::Status(503)),
    ];
    let all: Vec<_> = answers.iter().map(|(browser, _)| *browser).collect();
    for (browser, answer) in answers {
        club.subscribe(&ana, browser).await;
        club.service.will_answer(browser, [answer]);
    }
    let after = async |seconds| {
        club.app.advance(TimeDelta::seconds(seconds));
        club.pushed().await
    };

    club.tell(rain(), &[ana.id]).await;

    assert_eq!(club.pushed().await, all);
    assert_eq!(club.subscriptions().await, 7);
    assert_eq!(after(29).await, NOBODY);
    assert_eq!(after(1).await, ["406", "503"]);
    assert_eq!(after(569).await, NOBODY);
    assert_eq!(after(1).await, ["429"]);
    assert_eq!(after(3000).await, ["429-for-a-year"]);
    assert_eq!(club.delivery_jobs().await, 0);
    assert_eq!(elsewhere.take_browsers(), NOBODY);

    club.service
        .will_answer("503", (0..20).map(|_| Answer::Status(503)));
    club.tell(rain(), &[ana.id]).await;
    let mut tries = 0;
    while club.delivery_jobs().await > 0 {
        tries += after(1800).await.iter().filter(|one| *one == "503").count();
    }
    assert_eq!(tries, 8);
}

#[tokio::test]
async fn a_hang_meets_its_deadline_and_only_that_push_is_sent_again() {
    let club = Club::with(&[("VALKA_SERVICE_TIMEOUT_SECONDS", "3")]).await;
    let (ana, beto) = (club.subscribed("Ana").await, club.subscribed("Beto").await);
    club.service.will_answer("Ana", [Answer::Hang]);

    club.tell(rain(), &[ana.id, beto.id]).await;

    assert_eq!(club.pushed().await, ["Ana", "Beto"]);
    club.app.advance(TimeDelta::seconds(30));
    assert_eq!(club.pushed().await, ["Ana"]);
    assert_eq!(club.delivery_jobs().await, 0);

    // Once the 16 that went together meet silence, the other 2 wait for the next try.
    for number in 0..18 {
        let (browser, member) = (number.to_string(), [&ana, &beto][number % 2]);
        if number < 2 {
            member.delete(SUBSCRIPTION).await.ok();
        }
        club.subscribe(member, &browser).await;
        club.service.will_answer(&browser, [Answer::Hang]);
    }
    club.tell(rain(), &[ana.id, beto.id]).await;
    assert_eq!(club.pushed().await.len(), 16);
    assert_eq!(club.delivery_jobs().await, 1);
}

#[tokio::test]
async fn points_and_mail_go_on_while_every_push_worker_waits() {
    let club = Club::new().await;
    let (ana, beto) = (club.subscribed("Ana").await, club.app.member("Beto").await);
    super::choices::choose(&club, &beto, json!({ "by_mail": true })).await;
    let program = club.app.program("Fuerza", 1, 2).await;
    let enrollment = beto.enrol(&program).await;
    club.service
        .will_answer("Ana", (0..9).map(|_| Answer::Hang));
    for _ in 0..9 {
        club.tell(rain(), &[ana.id]).await;
    }
    club.app.start_workers();
    let mut waiting = 0;
    eventually("the pushes", async || {
        waiting += club.service.take().len();
        (waiting >= 4).then_some(())
    })
    .await;

    beto.complete(enrollment, program.sessions[0]).await;
    club.tell(rain(), &[beto.id]).await;

    eventually("the points and the mail", async || {
        let has_points = beto.get("/api/me").await.ok()["points"] == 50;
        let mut mail = std::fs::read_dir(club.app.data_dir().join("mail")).ok()?;
        mail.next().filter(|_| has_points).map(drop)
    })
    .await;
    assert!(club.delivery_jobs().await >= 9);
}

#[tokio::test]
async fn the_log_names_a_failing_service_and_nothing_of_the_browser() {
    let service = PushService::start().await;
    let closed = format!("http://127.0.0.1:{}", free_port());
    let allowed = format!("{}, {closed}", service.origin);
    let club = Installation::new(&[
        ("VALKA_PUSH_SERVICES", &allowed),
        ("VALKA_STARTER_CONTENT", "false"),
    ]);
    let _server = club.start().await;
    let mut ana = club.register("ana@example.com").await;
    let mut beto = club.register("beto@example.com").await;
    let at_any_hour = json!({ "has_quiet_hours": false });
    (ana.ok("PATCH", "/api/me/notification-settings", at_any_hour)).await;
    let mut subscription = service.subscription("private-path");
    ana.ok("PUT", SUBSCRIPTION, subscription.clone()).await;
    subscription["endpoint"] = format!("{closed}/private-path").into();
    ana.ok("PUT", SUBSCRIPTION, subscription).await;
    service.will_answer("private-path", [Answer::Status(403)]);

    let request = json!({ "member_id": ana.ok("GET", "/api/me", json!({})).await["id"] });
    beto.ok("POST", "/api/friendships", request).await;

    let causes = [
        format!("{} said 403", service.origin),
        format!("cannot reach {closed}"),
    ];
    let log = eventually("both failures", async || {
        Some(club.log()).filter(|log| causes.iter().all(|cause| log.contains(cause)))
    })
    .await;
    for secret in ["private-path", P256DH, AUTH] {
        assert!(!log.contains(secret), "{log}");
    }
}
