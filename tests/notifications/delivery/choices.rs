//! Whether, how and when a notification is delivered. The clock starts at noon in Montevideo.

use chrono::TimeDelta;
use valka::{
    context::ContextExt,
    models::{members, notifications::Notice},
};
use valka_domain::notification::NotificationKind;

use super::{Club, NOBODY, notice, rain};
use crate::support::{Client, Value, json, mail::Mailpit, server::free_port, time};

pub async fn choose(club: &Club, member: &Client, form: Value) {
    let tx = club.app.ctx.begin().await.unwrap();
    let member = members::find(&tx, member.id).await.unwrap();
    let form = serde_json::from_value(form).unwrap();
    let change = member.change_notification_preferences(&tx, &form, true);
    change.await.unwrap();
    tx.commit().await.unwrap();
}

#[tokio::test]
async fn a_job_is_written_only_for_those_who_want_one_and_carries_them_all() {
    let club = Club::new().await;
    let unsubscribed = club.app.member("Ana").await;
    let (no_kind, no_push) = (club.subscribed("Beto").await, club.subscribed("Caro").await);
    choose(&club, &no_kind, json!({ "turn_off": ["class_cancelled"] })).await;
    choose(&club, &no_push, json!({ "by_push": false })).await;

    club.tell(rain(), &[unsubscribed.id, no_kind.id, no_push.id])
        .await;
    assert_eq!(club.delivery_jobs().await, 0);

    let (dani, eva) = (club.subscribed("Dani").await, club.subscribed("Eva").await);
    club.tell(rain(), &[no_kind.id, dani.id, eva.id]).await;
    assert_eq!(club.delivery_jobs().await, 1);
    let queries = club.app.queries_of(club.app.run_jobs()).await;
    assert_eq!(club.service.take_browsers(), ["Dani", "Eva"]);
    let mut writes = queries.iter().filter(|sql| !sql.starts_with("SELECT"));
    assert!(
        writes.all(|sql| !sql.contains("notifications") && !sql.contains("push_subscriptions")),
        "{queries:#?}"
    );
    assert!(club.app.take_saved_mail().await.is_empty());
}

#[tokio::test]
async fn quiet_hours_hold_a_push_and_it_is_dropped_once_stale_read_or_unwanted() {
    let club = Club::new().await;
    let admin = club.app.admin("Carla").await;
    let (ana, reader) = (club.subscribed("Ana").await, club.subscribed("Beto").await);
    let (fickle, suspended) = (club.subscribed("Caro").await, club.subscribed("Dani").await);
    let stale_at = |instant| Notice {
        stale_at: Some(time(instant)),
        ..rain()
    };

    // 23:00, and quiet hours end at 07:00.
    club.app.set_time("2026-03-03T02:00:00Z");
    club.tell(rain(), &[reader.id]).await;
    club.tell(rain(), &[ana.id, fickle.id, suspended.id]).await;
    club.tell(stale_at("2026-03-03T09:30:00Z"), &[ana.id]).await;
    assert_eq!(club.pushed().await, NOBODY);

    reader.get("/notifications/1").await.redirect();
    choose(&club, &fickle, json!({ "by_push": false })).await;
    let suspension = format!("/api/admin/members/{}/suspension", suspended.id);
    let reason = json!({ "reason": "Se fue del club" });
    admin.put(&suspension, reason).await.ok();
    club.app.set_time("2026-03-03T09:59:59Z");
    assert_eq!(club.pushed().await, NOBODY);
    club.app.set_time("2026-03-03T10:00:00Z");
    assert_eq!(club.pushed().await, ["Ana"]);

    // The server is down from just after writing it until it is stale.
    club.tell(stale_at("2026-03-03T11:00:00Z"), &[ana.id]).await;
    club.app.set_time("2026-03-03T14:00:00Z");
    assert_eq!(club.pushed().await, NOBODY);
    assert_eq!(club.delivery_jobs().await, 0);
}

#[tokio::test]
async fn news_of_an_early_class_breaks_the_quiet_and_of_a_late_one_only_the_last_word_is_pushed() {
    let club = Club::new().await;
    let coach = club.app.coach("Carla").await;
    let (ana, beto) = (club.subscribed("Ana").await, club.subscribed("Beto").await);
    let form = |hour: &str| {
        json!({
            "title": "Barras", "starts_at": format!("2026-03-03T{hour}"), "minutes": 60,
            "place": "Parque", "capacity": 1,
        })
    };
    let mut ids = Vec::new();
    for hour in ["07:00", "08:00", "19:00"] {
        let id = coach.post("/api/admin/classes", form(hour)).await.ok()["id"].clone();
        for member in [&ana, &beto] {
            let booking = format!("/api/classes/{id}/booking");
            member.put(&booking, json!({})).await.ok();
        }
        ids.push(id);
    }
    let [at_seven, at_eight, late] = [0, 1, 2].map(|at| format!("/api/admin/classes/{}", ids[at]));
    let cancel = async |class: &str, reason: &str| {
        let (path, body) = (format!("{class}/cancellation"), json!({ "reason": reason }));
        coach.post(&path, body).await.ok();
    };
    let leave = async |member: &Client, id: &Value| {
        let booking = format!("/api/classes/{id}/booking");
        member.delete(&booking).await.ok();
    };

    // Quiet hours end at 07:00.
    club.app.set_time("2026-03-03T06:00:00-03:00");
    leave(&ana, &ids[0]).await;
    assert_eq!(club.pushed().await, ["Beto"]);
    let news = json!({ "audience": "class", "class_id": ids[0], "text": "Traigan agua" });
    coach.post("/api/admin/announcements", news).await.ok();
    assert_eq!(club.pushed().await, ["Beto"]);
    cancel(&at_seven, "Lluvia").await;
    assert_eq!(club.pushed().await, ["Beto"]);
    coach.put(&at_eight, form("20:00")).await.ok();
    assert_eq!(club.pushed().await, ["Ana", "Beto"]);

    leave(&ana, &ids[1]).await;
    leave(&beto, &ids[1]).await;
    leave(&beto, &ids[2]).await;
    cancel(&late, "Lluvia").await;
    coach.delete(&format!("{late}/cancellation")).await.ok();
    cancel(&late, "Granizo").await;
    assert_eq!(club.pushed().await, NOBODY);
    club.app.set_time("2026-03-03T07:00:00-03:00");
    club.app.run_jobs().await;
    let pushes = club.service.take();
    assert_eq!(pushes.len(), 1);
    assert!(pushes[0].payload().to_string().contains("Granizo"));
}

#[tokio::test]
async fn a_mail_waits_for_its_server_keeps_text_as_text_and_links_to_the_settings() {
    let port = free_port();
    let club = Club::with(&[("SMTP_URL", &format!("smtp://127.0.0.1:{port}"))]).await;
    let ana = club.subscribed("Ana").await;
    choose(&club, &ana, json!({ "by_mail": true })).await;
    let title = "Se canceló <b>\r\nBcc: otro@example.com";

    let cancelled = notice(NotificationKind::ClassCancelled, title, "Hoy <i>no</i>");
    club.tell(cancelled, &[ana.id]).await;
    assert_eq!(club.pushed().await, ["Ana"]);
    let mailpit = Mailpit::start_on(port).await;
    club.app.advance(TimeDelta::seconds(30));
    assert_eq!(club.pushed().await, NOBODY);

    let sent = mailpit.take().await;
    assert_eq!(sent.len(), 1);
    let mail = &sent[0];
    assert_eq!(mail.to, ana.email);
    assert_eq!(mail.subject, "Se canceló <b> Bcc: otro@example.com");
    assert!(mail.text.contains("Hoy <i>no</i>"), "{}", mail.text);
    assert!(mail.html.contains("Hoy &lt;i&gt;no") && !mail.html.contains("<b>"));
    for path in ["/notifications/1", "/notifications/settings"] {
        let link = format!("{}{path}", club.app.ctx.settings().public_url);
        assert!(mail.text.contains(&link) && mail.html.contains(&link));
    }
}
