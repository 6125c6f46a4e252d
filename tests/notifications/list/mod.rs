//! The list in the app, what reaches it, and each member's settings.

mod community;
mod reminders;
mod staff;

use chrono::TimeDelta;
use sea_orm::{EntityTrait, PaginatorTrait};
use uuid::Uuid;
use valka::{
    context::ContextExt,
    models::notifications::{self, Notice},
    workers::schedule,
};
use valka_domain::notification::NotificationKind;

use crate::{
    community::each,
    support::{Client, Reply, TestApp, Value, json},
};

const SETTINGS: &str = "/api/me/notification-settings";

async fn listed(member: &Client) -> Value {
    member.get("/api/notifications").await.ok()["notifications"].clone()
}

async fn texts(member: &Client) -> Value {
    each(&listed(member).await, "text")
}

async fn kinds(member: &Client) -> Value {
    each(&listed(member).await, "kind")
}

async fn bell(member: &Client) -> Value {
    member.get("/api/unread-messages").await.ok()["notifications"].clone()
}

async fn choose(member: &Client, choices: Value) -> Reply {
    member.patch(SETTINGS, choices).await
}

async fn suspend(admin: &Client, member: &Client) {
    let path = format!("/api/admin/members/{}/suspension", member.id);
    admin.put(&path, json!({ "reason": "Debe" })).await.ok();
}

async fn tell(app: &TestApp, kind: NotificationKind, texts: &[String], ids: &[Uuid]) {
    let tx = app.ctx.begin().await.unwrap();
    for text in texts {
        let notice = Notice::new(kind, "Aviso".into(), text.clone(), "/classes".into());
        notice.send(&tx, ids).await.unwrap();
    }
    tx.commit().await.unwrap();
}

fn numbers(count: u32) -> Vec<String> {
    (1..=count).map(|number| number.to_string()).collect()
}

async fn stored(app: &TestApp) -> u64 {
    let all = notifications::Entity::find();
    all.count(&app.ctx.db).await.unwrap()
}

/// Everything that a lock screen could show, of anyone.
async fn lock_screens(app: &TestApp) -> String {
    let all = notifications::Entity::find().all(&app.ctx.db).await;
    let screens: Vec<_> = all.unwrap().iter().map(|it| it.lock_screen()).collect();
    format!("{screens:?}")
}

#[tokio::test]
async fn the_list_is_paged_newest_first_and_each_member_reads_only_their_own() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let kind = NotificationKind::Announcement;
    tell(&app, kind, &numbers(32), &[ana.id, beto.id]).await;

    let first = ana.get("/api/notifications").await.ok();
    let (newest, last) = (&first["notifications"][0], &first["notifications"][29]);
    assert_eq!([&newest["text"], &last["text"]], ["32", "3"]);
    assert_eq!(first["has_earlier"], true);
    let path = format!("/api/notifications?before={}", last["id"]);
    let second = ana.get(&path).await.ok();
    assert_eq!(each(&second["notifications"], "text"), json!(["2", "1"]));
    assert_eq!(second["has_earlier"], false);

    let seen = json!({ "last_notification_id": last["id"] });
    ana.put("/api/notifications/reading", seen).await.ok();
    let link = format!("/notifications/{}", newest["id"]);
    assert_eq!(beto.get(&link).await.redirect(), "/notifications");
    assert_eq!([bell(&ana).await, bell(&beto).await], [29, 32]);
    assert_eq!(ana.get(&link).await.redirect(), "/classes");
    assert_eq!(bell(&ana).await, 28);
}

#[tokio::test]
async fn a_notice_passes_over_a_suspended_member_and_takes_no_query_for_each_of_the_rest() {
    let app = TestApp::new().await;
    let (admin, susana) = (app.admin("Carla").await, app.member("Susana").await);
    suspend(&admin, &susana).await;
    let mut ids = vec![susana.id];
    for name in ["Ana", "Beto", "Dani", "Eva"] {
        ids.push(app.member(name).await.id);
    }
    let (kind, text) = (NotificationKind::ClassSoon, numbers(1));

    let for_one = app
        .count_warm_queries(tell(&app, kind, &text, &[admin.id]))
        .await;
    let for_all = app.count_warm_queries(tell(&app, kind, &text, &ids)).await;

    assert_eq!(for_all, for_one);
    assert_eq!(stored(&app).await, 1 + 4);
}

#[tokio::test]
async fn housekeeping_deletes_those_older_than_90_days_however_many() {
    let app = TestApp::new().await;
    let mut ids = Vec::new();
    for name in ["Ana", "Beto", "Dani", "Eva", "Fede", "Gabi"] {
        ids.push(app.member(name).await.id);
    }
    tell(&app, NotificationKind::Announcement, &numbers(85), &ids).await;
    app.advance(TimeDelta::days(1));
    tell(&app, NotificationKind::Announcement, &numbers(1), &ids).await;

    app.advance(TimeDelta::days(90));
    schedule::enqueue_due(&app.ctx).await.unwrap();
    app.run_jobs().await;

    assert_eq!(stored(&app).await, 6);
}

#[tokio::test]
async fn a_kind_that_is_off_is_still_listed_unless_it_is_a_reminder() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    choose(&ana, json!({ "turn_off": ["announcement"] }))
        .await
        .ok();
    let choices = json!({ "turn_off": ["class_soon"], "quiet_from": 23 });
    let chosen = choose(&ana, choices).await.ok()["preferences"].clone();
    assert_eq!(chosen["turned_off"], json!(["class_soon", "announcement"]));

    for kind in [NotificationKind::Announcement, NotificationKind::ClassSoon] {
        tell(&app, kind, &numbers(1), &[ana.id]).await;
    }
    assert_eq!(kinds(&ana).await, json!(["announcement"]));

    for (choices, cause) in [
        (json!({ "reminder_hour": 24 }), "entre las 0 y las 23"),
        (json!({ "quiet_until": 23 }), "a la misma hora"),
        (json!({ "by_mail": true }), "envío de e-mails"),
    ] {
        let refusal = choose(&ana, choices).await.refused(422);
        assert!(refusal.contains(cause), "{refusal}");
    }
    let data = ana.get("/api/me/export").await.ok();
    assert_eq!(data["notification_preferences"][0]["preferences"], chosen);
    assert_eq!(each(&data["notifications"], "text"), json!(["1"]));
}
