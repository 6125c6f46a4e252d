//! Bringing workouts from Hevy and Strong.

use sea_orm::{EntityTrait, PaginatorTrait, QueryOrder};
use valka::models::{logged_sets, records, workouts};

use super::each;
use crate::support::{Client, Reply, TestApp, json, time};

pub const HEVY: &str = r#"title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,set_index,set_type,weight_kg,reps,distance_km,duration_seconds,rpe
Tirón,"9 feb 2026, 22:30","9 feb 2026, 23:15",,Dominada,,,0,normal,,9,,,
Tirón,"9 feb 2026, 22:30","9 feb 2026, 23:15",,Dominada,,,1,normal,,7,,,
Tirón,"2 ene 2026, 08:00","2 ene 2026, 09:00",,Dominada,,,0,normal,,6,,,
"#;
const STRONG: &str = "Date;Workout Name;Duration;Exercise Name;Set Order;Weight;Reps;Distance;Seconds;Notes;Workout Notes;RPE
03/02/2026 19:00;Empuje;45m;Dip;1;22,5;5;0;0;;;
";

pub async fn upload(client: &Client, path: &str, file: impl Into<Vec<u8>>) -> Reply {
    client
        .send_bytes("POST", path, "text/csv", file.into())
        .await
}

async fn stored_workouts(app: &TestApp) -> Vec<workouts::Model> {
    let all = workouts::Entity::find().order_by_asc(workouts::Column::PerformedAt);
    all.all(&app.ctx.db).await.unwrap()
}

async fn record_values(app: &TestApp) -> Vec<f64> {
    let all = records::Entity::find().order_by_asc(records::Column::Date);
    let all = all.all(&app.ctx.db).await.unwrap();
    all.iter().map(|record| record.value).collect()
}

#[tokio::test]
async fn a_preview_tells_what_would_be_added_and_stores_nothing() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    let preview = upload(&ana, "/api/import-previews", HEVY).await.ok();

    assert_eq!(preview["status"], "ready");
    assert_eq!([&preview["workouts_count"], &preview["sets_count"]], [2, 3]);
    assert_eq!(
        each(&preview["latest"], "/started_at"),
        json!(["2026-02-09T22:30:00", "2026-01-02T08:00:00"])
    );
    assert!(stored_workouts(&app).await.is_empty());
}

#[tokio::test]
async fn an_import_fills_history_and_records_in_the_members_zone_and_earns_no_points() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    upload(&ana, "/api/imports", HEVY).await.ok();
    app.run_jobs().await;

    let late = stored_workouts(&app).await.pop().unwrap();
    assert_eq!(late.performed_at, time("2026-02-10T01:30:00Z"));
    assert_eq!(late.performed_on.to_string(), "2026-02-09");
    assert_eq!(late.duration_seconds, Some(45 * 60));
    assert_eq!(record_values(&app).await, [6.0, 9.0]);
    assert_eq!(ana.get("/api/me").await.ok()["points"], 0);
}

#[tokio::test]
async fn a_time_that_daylight_saving_skipped_is_still_imported() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    ana.patch("/api/me", json!({ "time_zone": "Europe/Madrid" }))
        .await
        .ok();

    let file = STRONG.replace("03/02/2026 19:00", "2025-03-30 02:30");
    upload(&ana, "/api/imports?weight_unit=kg", file).await.ok();

    assert_eq!(
        stored_workouts(&app).await[0].performed_at,
        time("2025-03-30T01:30:00Z")
    );
}

#[tokio::test]
async fn importing_twice_adds_nothing_even_at_once_or_from_another_zone() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let twice = tokio::join!(
        upload(&ana, "/api/imports", HEVY),
        upload(&ana, "/api/imports", HEVY)
    );
    assert_ne!(
        twice.0.ok()["import"].is_null(),
        twice.1.ok()["import"].is_null()
    );

    ana.patch("/api/me", json!({ "time_zone": "Europe/Madrid" }))
        .await
        .ok();
    let later_export =
        HEVY.replace("Tirón", "Espalda") + "Nuevo,\"1 mar 2026, 10:00\",,,Fondos,,,0,normal,,5,,,";
    let import = upload(&ana, "/api/imports", later_export).await.ok();

    assert_eq!(import["import"]["workouts_count"], 1);
    assert_eq!(stored_workouts(&app).await.len(), 3);
    let theirs = upload(&app.member("Beto").await, "/api/imports", HEVY)
        .await
        .ok();
    assert_eq!(theirs["import"]["workouts_count"], 2);
}

#[tokio::test]
async fn an_open_unit_and_date_order_are_asked_about_before_anything_is_stored() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    let preview = upload(&ana, "/api/import-previews", STRONG).await.ok();
    assert_eq!(
        each(&preview["questions"], "/about"),
        json!(["weight_unit", "date_order"])
    );
    let half_answered = upload(&ana, "/api/imports?weight_unit=lb", STRONG).await;
    assert!(half_answered.refused(422).contains("el día o el mes"));
    upload(&ana, "/api/imports?weight_unit=stone", STRONG)
        .await
        .refused(400);
    assert!(stored_workouts(&app).await.is_empty());

    upload(
        &ana,
        "/api/imports?weight_unit=lb&date_order=day_first",
        STRONG,
    )
    .await
    .ok();
    let set = logged_sets::Entity::find()
        .one(&app.ctx.db)
        .await
        .unwrap()
        .unwrap();
    assert_eq!(set.load_kg, Some(10.21));
    assert_eq!(
        stored_workouts(&app).await[0].performed_on.to_string(),
        "2026-02-03"
    );
}

#[tokio::test]
async fn one_bad_row_is_named_by_its_line_and_nothing_is_imported() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let file = HEVY.replace(",6,", ",seis,");

    let preview = upload(&ana, "/api/import-previews", &*file).await.ok();
    let refusal = upload(&ana, "/api/imports", file).await.refused(422);

    assert_eq!(each(&preview["first"], "/line"), json!([4]));
    assert_eq!(refusal, "Línea 4. Repeticiones: «seis» no es un número.");
    assert!(stored_workouts(&app).await.is_empty());
    assert_eq!(ana.get("/api/connections").await.ok()["imports"], json!([]));
}

#[tokio::test]
async fn windows_encodings_are_read_as_the_same_text() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let latin: Vec<u8> = HEVY.chars().map(|letter| letter as u8).collect();
    let wide: Vec<u8> = format!("\u{feff}{HEVY}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();

    for file in [latin, wide] {
        let preview = upload(&ana, "/api/import-previews", file).await.ok();
        assert_eq!(preview["latest"][0]["title"], "Tirón");
    }
}

#[tokio::test]
async fn an_undo_takes_its_workouts_away_and_brings_back_the_records_that_they_hid() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let first = upload(&ana, "/api/imports", HEVY).await.ok();
    let weaker = STRONG
        .replace("03/02", "20/02")
        .replace("Dip;1;22,5", "Dominada;1;0");
    upload(&ana, "/api/imports", weaker).await.ok();
    assert_eq!(record_values(&app).await, [6.0, 9.0]);

    let path = format!("/api/imports/{}", first["import"]["id"]);
    ana.send("DELETE", &path, json!({})).await.ok();

    assert_eq!(record_values(&app).await, [5.0]);
    assert_eq!(
        logged_sets::Entity::find()
            .count(&app.ctx.db)
            .await
            .unwrap(),
        1
    );
    ana.send("DELETE", &path, json!({})).await.refused(404);
    let again = upload(&ana, "/api/imports", HEVY).await.ok();
    assert_eq!(again["import"]["workouts_count"], 2);
}

#[tokio::test]
async fn uploads_are_limited_in_size_and_in_rate() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let large = upload(&ana, "/api/imports", vec![b'x'; 5 * 1024 * 1024 + 1]).await;
    assert!(large.refused(413).contains("5 MB"));
    let padded = HEVY.to_owned() + &"\n".repeat(300_000);
    upload(&ana, "/api/import-previews", padded).await.ok();

    for _ in 2..30 {
        upload(&ana, "/api/import-previews", [0xff, 0, 7])
            .await
            .refused(422);
    }
    upload(&ana, "/api/import-previews", HEVY)
        .await
        .refused(429);
}
