//! What each person sees of a class: on its page, on the dashboard and in their calendar.

use super::{TUESDAY, TestClass};
use crate::{
    coaching::calendar::{events, new_link, values},
    community::each,
    support::{Client, TestApp, json},
};

#[tokio::test]
async fn only_those_whose_profile_is_open_to_the_viewer_are_named() {
    let app = TestApp::new().await;
    let coach = app.coach("Carla").await;
    let class = TestClass::new(&coach, TUESDAY, Some(6)).await;
    let (ana, open) = (app.member("Ana").await, app.member("Abierto").await);
    let (private, friend) = (app.member("Privada").await, app.member("Amiga").await);
    let (blocker, minor) = (app.member("Bloqueador").await, app.minor("Menor").await);
    let late = app.member("Tardío").await;
    for member in [&private, &friend] {
        let closed = json!({ "is_private": true });
        member.patch("/api/me", closed).await.ok();
    }
    ana.befriend(&friend).await;
    blocker.block(&ana).await;
    for member in [&ana, &open, &private, &friend, &blocker, &minor, &late] {
        class.book(member).await;
    }

    assert_eq!(class.going(&ana).await, json!(["Ana", "Abierto", "Amiga"]));
    assert_eq!(
        class.going(&blocker).await,
        json!(["Abierto", "Bloqueador"])
    );
    assert_eq!(class.going(&minor).await, json!(["Menor"]));
    let hers = class.seen_by(&ana).await;
    assert_eq!(
        (&hers["booked_count"], &hers["waiting_count"]),
        (&json!(6), &json!(1))
    );
    let page = ana.get(&format!("/classes/{}", class.id)).await.page();
    for hidden in [&private, &blocker, &minor, &late] {
        assert!(!page.contains(&hidden.id.to_string()));
    }
    let staffs = class.seen_by(&coach).await;
    assert_eq!(staffs["going"].as_array().unwrap().len(), 6);
    assert_eq!(each(&staffs["waiting"], "display_name"), json!(["Tardío"]));

    let download = ana.get("/api/me/export").await.ok();
    assert_eq!(each(&download["bookings"], "status"), json!(["booked"]));
    assert_eq!(each(&download["classes"], "place"), json!(["Parque"]));
}

#[tokio::test]
async fn the_dashboard_has_the_next_class_and_ones_own_and_the_list_has_all() {
    let app = TestApp::new().await;
    let (coach, ana) = (app.coach("Carla").await, app.member("Ana").await);
    let ids = async |path: &str| each(&ana.get(path).await.ok()["classes"], "id");
    let has_card = async |of: &Client| of.get("/dashboard").await.page().contains("next_classes");
    assert!(!has_card(&ana).await);
    let friday = TestClass::new(&coach, "2026-03-06T22:00:00Z", None).await;
    let tuesday = TestClass::new(&coach, TUESDAY, None).await;
    let thursday = TestClass::new(&coach, "2026-03-05T22:00:00Z", None).await;
    assert!(has_card(&ana).await);
    assert_eq!(ids("/api/next-classes").await, json!([tuesday.id]));

    friday.book(&ana).await;
    assert_eq!(
        ids("/api/next-classes").await,
        json!([tuesday.id, friday.id])
    );
    assert_eq!(ids("/api/classes?mine=true").await, json!([friday.id]));
    let second = ana.get("/api/classes?offset=1&limit=1").await.ok();
    assert_eq!(each(&second["classes"], "id"), json!([thursday.id]));
    assert_eq!(second["has_more"], true);
    let all = ana.get("/api/classes").await.ok();
    assert_eq!(
        each(&all["classes"], "booking"),
        json!([null, null, "booked"])
    );

    // Only those who were going need to see there that it is off.
    tuesday.book(&ana).await;
    tuesday.cancel(&coach, "Lluvia").await;
    assert_eq!(
        ids("/api/next-classes").await,
        json!([tuesday.id, thursday.id])
    );
    let others = coach.get("/api/next-classes").await.ok();
    assert_eq!(each(&others["classes"], "id"), json!([thursday.id]));

    app.set_time("2026-03-06T23:00:00Z");
    assert!(!has_card(&ana).await);
}

#[tokio::test]
async fn the_calendar_follows_a_booked_class_under_one_uid() {
    let app = TestApp::new().await;
    let (coach, ana) = (app.coach("Carla").await, app.member("Ana").await);
    let link = new_link(&ana).await;
    TestClass::new(&coach, "2026-03-05T22:00:00Z", None).await;
    let class = TestClass::new(&coach, TUESDAY, Some(1)).await;
    class.book(&coach).await;
    class.book(&ana).await;

    let waiting = events(&app, &link).await;
    assert_eq!(values(&waiting, "STATUS"), ["TENTATIVE"]);
    assert_eq!(values(&waiting, "SUMMARY"), ["En espera · VALKA: Barras"]);

    class.change(&coach, "2026-03-04T21:30:00Z", Some(2)).await;
    let moved = events(&app, &link).await;
    assert_eq!(values(&moved, "STATUS"), ["CONFIRMED"]);
    assert_eq!(values(&moved, "DTSTART"), ["20260304T213000Z"]);
    assert_eq!(values(&moved, "DTEND"), ["20260304T223000Z"]);
    assert_eq!(values(&moved, "LOCATION"), ["Parque"]);

    class.cancel(&coach, "Lluvia, viento; END:VEVENT").await;
    let cancelled = events(&app, &link).await;
    assert_eq!(values(&cancelled, "STATUS"), ["CANCELLED"]);
    let description = values(&cancelled, "DESCRIPTION")[0];
    assert!(description.starts_with(r"Se canceló: Lluvia\, viento\; END:VEVENT\n"));
    assert_eq!(values(&cancelled, "UID"), values(&waiting, "UID"));
}
