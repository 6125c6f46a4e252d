//! Records and objectives.

use super::history::add_imported_workout;
use crate::{
    community::each,
    support::{TestApp, Value, json},
};

#[tokio::test]
async fn spellings_of_an_exercise_are_one_series_and_units_are_never_compared() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let marks = [
        ("dominadas", 8, "reps", "01"),
        (" Dominadas ", 12, "reps", "02"),
        ("DOMINADAS", 10, "reps", "04"),
        ("dominadas", 20, "kg", "03"),
    ];
    for (name, value, unit, day) in marks {
        let record =
            json!({ "type": name, "value": value, "unit": unit, "date": format!("2026-02-{day}") });
        ana.post("/api/records", record).await.ok();
    }

    let series = ana.get("/api/records/series").await.ok();
    assert_eq!(each(&each(&series, "best"), "value"), json!([12.0, 20.0]));
    assert_eq!(
        each(&series[0]["history"], "value"),
        json!([10.0, 12.0, 8.0])
    );
    assert_eq!(
        each(&ana.get("/api/records?limit=2").await.ok(), "value"),
        json!([10.0, 20.0])
    );
}

#[tokio::test]
async fn a_value_may_have_a_decimal_comma_and_must_be_above_zero() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let record = ana
        .post("/api/records", json!({ "type": "Fondos", "value": "72,5" }))
        .await
        .ok();
    assert_eq!(
        (&record["value"], &record["unit"]),
        (&json!(72.5), &json!("kg"))
    );

    for value in [
        "0",
        "-5",
        "\"NaN\"",
        "NaN",
        "1e999",
        "\"1e999\"",
        "null",
        "true",
    ] {
        let body = format!(r#"{{"type": "Fondos", "value": {value}}}"#);
        let reply = ana
            .send_bytes("POST", "/api/records", "application/json", body.into())
            .await;
        assert!(
            matches!(reply.status, 400 | 422),
            "{value} gave {}",
            reply.status
        );
    }
    assert_eq!(ana.get("/api/records").await.ok(), json!([record]));
}

#[tokio::test]
async fn a_records_date_is_the_same_in_every_zone_and_defaults_to_the_members_today() {
    let app = TestApp::new().await;
    app.set_time("2026-03-10T10:30:00Z");
    let ana = app.member("Ana").await;
    let dated = json!({ "type": "Plancha", "value": 60, "unit": "seg", "date": "2026-03-01" });
    ana.post("/api/records", dated).await.ok();

    for (zone, today) in [
        ("Pacific/Pago_Pago", "2026-03-09"),
        ("Pacific/Kiritimati", "2026-03-11"),
    ] {
        ana.patch("/api/me", json!({ "time_zone": zone }))
            .await
            .ok();
        let undated = ana
            .post("/api/records", json!({ "type": "Fondos", "value": 5 }))
            .await
            .ok();
        assert_eq!(undated["date"], today);
        let dates = each(&ana.get("/api/records").await.ok(), "date");
        assert_eq!(dates.as_array().unwrap().last().unwrap(), "2026-03-01");
    }
}

#[tokio::test]
async fn only_its_owner_changes_or_deletes_a_record_or_an_objective() {
    let app = TestApp::new().await;
    let (ana, friend, admin) = (
        app.member("Ana").await,
        app.member("Beto").await,
        app.admin("Carla").await,
    );
    ana.befriend(&friend).await;
    let named = |name: &str| json!({ "type": name, "title": name, "value": 5 });

    for (list, field) in [("/api/records", "type"), ("/api/objectives", "title")] {
        let saved = ana.post(list, named("Antes")).await.ok();
        let path = format!("{list}/{}", saved["id"]);
        for other in [&friend, &admin] {
            other.put(&path, named("Ajeno")).await.refused(404);
            other.send("DELETE", &path, json!({})).await.refused(404);
        }
        assert_eq!(ana.get(list).await.ok(), json!([saved]));

        ana.put(&path, named("Después")).await.ok();
        assert_eq!(each(&ana.get(list).await.ok(), field), json!(["Después"]));
        ana.send("DELETE", &path, json!({})).await.ok();
        assert_eq!(ana.get(list).await.ok(), json!([]));
    }
}

#[tokio::test]
async fn a_record_found_in_a_workout_follows_its_sets_and_the_typed_marks() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    add_imported_workout(&app, &ana, "Tirón", "2026-02-10T15:00:00Z").await;
    let earlier = |value| json!({ "type": "dominadas", "value": value, "unit": "reps", "date": "2026-02-01" });
    let typed = ana.post("/api/records", earlier(5)).await.ok();

    let records = ana.get("/api/records").await.ok();
    assert_eq!(each(&records, "value"), json!([8.0, 5.0]));
    let found = format!("/api/records/{}", records[0]["id"]);
    ana.put(&found, earlier(9)).await.refused(409);
    ana.send("DELETE", &found, json!({})).await.refused(409);

    ana.put(&format!("/api/records/{}", typed["id"]), earlier(12))
        .await
        .ok();
    assert_eq!(
        each(&ana.get("/api/records").await.ok(), "value"),
        json!([12.0])
    );
}

#[tokio::test]
async fn objectives_are_listed_by_status_then_due_date_then_age() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let entered = [
        ("f", "completed", "2026-01-01"),
        ("c", "", ""),
        ("e", "paused", "2026-01-01"),
        ("b", "in_progress", "2026-09-01"),
        ("d", "", ""),
        ("a", "", "2026-06-01"),
    ];
    for (title, status, due_date) in entered {
        let objective =
            json!({ "title": title, "description": " ", "status": status, "due_date": due_date });
        assert_eq!(
            ana.post("/api/objectives", objective).await.ok()["description"],
            Value::Null
        );
    }
    assert_eq!(
        each(&ana.get("/api/objectives").await.ok(), "title"),
        json!(["a", "b", "c", "d", "e", "f"])
    );
}

#[tokio::test]
async fn a_member_has_at_most_two_hundred_objectives_of_eighty_characters() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let add = async |length| {
        ana.post("/api/objectives", json!({ "title": "ñ".repeat(length) }))
            .await
    };
    add(81).await.refused(422);
    for _ in 0..200 {
        add(80).await.ok();
    }
    assert!(add(80).await.refused(409).contains("200 objetivos"));
}
