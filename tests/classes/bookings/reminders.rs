//! The reminder that a class is about to start.

use valka::{models::bookings::RemindOfClasses, workers::schedule::enqueue_due};
use valka_domain::notification::NotificationKind::ClassSoon;

use super::{TUESDAY, TestClass, told};
use crate::support::{Client, TestApp, time};

/// Two workers take the same job at that time.
async fn remind_at(app: &TestApp, now: &str) {
    app.set_time(now);
    let workers = [app.ctx.clone(), app.ctx.clone()]
        .map(|ctx| tokio::spawn(async move { RemindOfClasses.run(&ctx).await }));
    for worker in workers {
        worker.await.unwrap().unwrap();
    }
}

async fn reminders(app: &TestApp, member: &Client) -> Vec<String> {
    let notices = told(app, member, ClassSoon).await.into_iter();
    notices.map(|notice| notice.text).collect()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn those_with_a_place_are_reminded_once_of_the_hour_that_holds() {
    let app = TestApp::new().await;
    let coach = app.coach("Carla").await;
    let (ana, waiting) = (app.member("Ana").await, app.member("Beto").await);
    let class = TestClass::new(&coach, TUESDAY, Some(1)).await;
    class.book(&ana).await;
    class.book(&waiting).await;
    let at = |hour| format!("Te esperamos el martes 3 de marzo, {hour}, en Parque.");

    remind_at(&app, "2026-03-03T19:59:00Z").await;
    assert!(reminders(&app, &ana).await.is_empty());
    remind_at(&app, "2026-03-03T20:00:00Z").await;
    remind_at(&app, "2026-03-03T20:01:00Z").await;
    assert_eq!(reminders(&app, &ana).await, [at("19:00")]);
    assert!(reminders(&app, &waiting).await.is_empty());
    let sent = told(&app, &ana, ClassSoon).await.remove(0);
    assert_eq!(sent.created_at, time("2026-03-03T20:00:00Z"));
    assert_eq!(sent.stale_at, Some(time(TUESDAY)));

    // Beto has just been told of his place, and Ana's hour is the same.
    class.change(&coach, TUESDAY, Some(2)).await;
    remind_at(&app, "2026-03-03T20:02:00Z").await;
    assert_eq!(told(&app, &ana, ClassSoon).await, [sent]);
    assert!(reminders(&app, &waiting).await.is_empty());

    class.change(&coach, "2026-03-03T23:30:00Z", Some(2)).await;
    remind_at(&app, "2026-03-03T21:29:00Z").await;
    assert!(reminders(&app, &ana).await.is_empty());
    remind_at(&app, "2026-03-03T21:30:00Z").await;
    for member in [&ana, &waiting] {
        assert_eq!(reminders(&app, member).await, [at("20:30")]);
    }

    class.cancel(&coach, "Lluvia").await;
    remind_at(&app, "2026-03-03T21:31:00Z").await;
    assert!(reminders(&app, &ana).await.is_empty());
}

#[tokio::test]
async fn after_a_stop_only_a_class_that_can_still_be_reached_is_reminded_of() {
    let app = TestApp::new().await;
    let (coach, ana) = (app.coach("Carla").await, app.member("Ana").await);
    for hour in ["12:00", "21:30", "22:10", "22:45"] {
        let class = TestClass::new(&coach, &format!("2026-03-03T{hour}:00Z"), None).await;
        class.book(&ana).await;
    }

    app.set_time(TUESDAY);
    enqueue_due(&app.ctx).await.unwrap();
    app.run_jobs().await;

    assert_eq!(
        reminders(&app, &ana).await,
        ["Te esperamos el martes 3 de marzo, 19:45, en Parque."]
    );
}
