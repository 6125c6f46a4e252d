//! Places, and the waiting list.

use futures_util::future::join_all;
use valka_domain::notification::NotificationKind::FreedPlace;

use super::{TUESDAY, TestClass, told};
use crate::support::{PASSWORD, TestApp, json};

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn twenty_bookings_at_once_for_three_places_give_three() {
    let app = TestApp::new().await;
    let class = TestClass::new(&app.coach("Carla").await, TUESDAY, Some(3)).await;
    let mut members = Vec::new();
    for number in 0..20 {
        members.push(app.member(&format!("Socio {number}")).await);
    }
    let at_once = async |method: &'static str, members: Vec<crate::support::Client>| {
        let requests = members.into_iter().map(|member| {
            let path = class.booking_path();
            tokio::spawn(async move { member.send(method, &path, json!({})).await.ok() })
        });
        let answers = join_all(requests).await.into_iter();
        answers.map(Result::unwrap).collect::<Vec<_>>()
    };

    // Each taps twice.
    let answers = at_once("PUT", [members.clone(), members.clone()].concat()).await;

    let (first, second) = answers.split_at(20);
    assert!((first.iter().zip(second)).all(|(one, other)| one["status"] == other["status"]));
    let is_booked = |index: &usize| first[*index]["status"] == "booked";
    let (booked, mut waiting): (Vec<_>, Vec<_>) = (0..20).partition(is_booked);
    assert_eq!((booked.len(), waiting.len()), (3, 17));
    let turn = |index: &usize| first[*index]["class"]["waiting_position"].as_u64().unwrap();
    waiting.sort_by_key(turn);
    assert!(waiting.iter().map(turn).eq(1..=17));

    let leaving = booked.iter().chain(&booked);
    at_once("DELETE", leaving.map(|at| members[*at].clone()).collect()).await;

    for (ahead, index) in waiting.into_iter().enumerate() {
        let member = &members[index];
        let status = if ahead < 3 { "booked" } else { "waiting" };
        assert_eq!(class.seen_by(member).await["booking"], status);
        let notices = told(&app, member, FreedPlace).await;
        assert_eq!(notices.len(), usize::from(ahead < 3));
    }
}

#[tokio::test]
async fn a_place_goes_to_the_first_who_waits_however_it_is_freed() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let class = TestClass::new(&admin, TUESDAY, Some(1)).await;
    let mut line = Vec::new();
    for name in ["Ana", "Beto", "Caro", "Dani", "Eva", "Fede", "Gabi", "Hugo"] {
        line.push(app.member(name).await);
        class.book(line.last().unwrap()).await;
    }
    let [ana, beto, caro, dani, eva, fede, gabi, hugo] = &line[..] else {
        unreachable!()
    };
    assert_eq!(class.book(beto).await["class"]["waiting_position"], 1);

    assert!(class.leave(ana).await["status"].is_null());
    assert_eq!(class.book(ana).await["class"]["waiting_position"], 7);
    assert_eq!(class.going(&admin).await, json!(["Beto"]));
    let [notice] = &told(&app, beto, FreedPlace).await[..] else {
        panic!("Beto is told once")
    };
    assert!(notice.text.contains("martes 3 de marzo, 19:00"));
    assert_eq!(notice.path, format!("/classes/{}", class.id));

    let suspension = format!("/api/admin/members/{}/suspension", beto.id);
    (admin.put(&suspension, json!({ "reason": "Cuota" })).await).ok();
    admin.delete(&suspension).await.ok();
    assert_eq!(class.going(&admin).await, json!(["Caro"]));
    assert!(class.seen_by(beto).await["booking"].is_null());

    let password = json!({ "current_password": PASSWORD });
    caro.send("DELETE", "/api/me", password).await.ok();
    assert_eq!(class.going(&admin).await, json!(["Dani"]));
    let account = format!("/api/admin/members/{}", dani.id);
    admin.delete(&account).await.ok();
    assert_eq!(class.going(&admin).await, json!(["Eva"]));

    class.change(&admin, TUESDAY, Some(3)).await;
    assert_eq!(class.going(&admin).await, json!(["Eva", "Fede", "Gabi"]));

    // Lowering it throws nobody out, and nobody enters until there is room.
    class.change(&admin, TUESDAY, Some(2)).await;
    class.leave(eva).await;
    assert_eq!(class.going(&admin).await, json!(["Fede", "Gabi"]));
    assert_eq!(class.seen_by(hugo).await["waiting_position"], 1);

    class.change(&admin, TUESDAY, None).await;
    for member in [eva, fede, gabi, hugo, ana] {
        assert_eq!(told(&app, member, FreedPlace).await.len(), 1);
    }
    assert_eq!(class.seen_by(ana).await["booked_count"], 4);
}

#[tokio::test]
async fn a_class_takes_no_answer_once_it_is_cancelled_or_has_started() {
    let app = TestApp::new().await;
    let (coach, ana) = (app.coach("Carla").await, app.member("Ana").await);
    let held = TestClass::new(&coach, TUESDAY, None).await;
    let rained = TestClass::new(&coach, "2026-03-04T22:00:00Z", None).await;
    held.book(&ana).await;
    rained.book(&ana).await;
    rained.cancel(&coach, "Lluvia").await;

    for (now, class, cause) in [
        ("2026-03-03T12:00:00Z", rained, "se canceló"),
        (TUESDAY, held, "ya empezó"),
        ("2026-03-03T23:00:00Z", held, "ya terminó"),
    ] {
        app.set_time(now);
        for method in ["PUT", "DELETE"] {
            let reply = ana.send(method, &class.booking_path(), json!({})).await;
            assert!(reply.refused(409).contains(cause), "{method} {cause}");
        }
    }

    let coming = ana.get("/api/classes").await.ok();
    let [only] = &coming["classes"].as_array().unwrap()[..] else {
        panic!("{coming}")
    };
    assert_eq!(only["id"], rained.id);
    assert_eq!(only["cancellation_reason"], "Lluvia");
    assert_eq!(held.seen_by(&ana).await["booking"], "booked");
    let unknown = ana.put("/api/classes/999/booking", json!({})).await;
    assert_eq!(unknown.refused(404), "No encontramos esa clase.");
}
