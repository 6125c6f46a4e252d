//! Confirming records.

use valka::models::{audit, members, notifications, prelude::*};
use valka_domain::board::SeenRecord;

use super::{add_exercise, confirm_reps, join, lines, tables};
use crate::support::{Client, TestApp, Value, json};

async fn confirmed(athlete: &Client) -> Value {
    athlete.get("/api/confirmations").await.ok()["records"].take()
}

async fn records(athlete: &Client) -> Vec<String> {
    lines(&athlete.get("/api/records").await.ok(), &["type", "value"])
}

#[tokio::test]
async fn a_record_is_confirmed_once_and_a_withdrawal_leaves_only_its_trace() {
    let app = TestApp::new().await;
    let (ana, dario, eva) = (
        app.member("Ana").await,
        app.coach("Darío").await,
        app.coach("Eva").await,
    );
    let seen_at = app.ctx.now();
    let told = async || {
        let rows = notifications::Entity::find().all(&app.ctx.db).await;
        Vec::from_iter(rows.unwrap().into_iter().map(|row| row.text))
    };

    confirm_reps(&dario, &ana, "Dominadas", 12).await.ok();
    confirm_reps(&eva, &ana, "dominada", 12).await.ok();
    let own = confirm_reps(&dario, &dario, "Dominadas", 30).await;
    let none = confirm_reps(&dario, &ana, "Dominadas", 0).await;

    assert!(own.refused(403).contains("otra persona"));
    assert!(none.refused(422).contains("Valor inválido"));
    let all = confirmed(&ana).await;
    assert_eq!(lines(&all, &["value", "coach_name"]), ["12 Darío"]);
    assert_eq!(records(&ana).await, ["Dominadas 12"]);
    assert_eq!(told().await, ["Darío confirmó: Dominadas, 12 reps."]);

    app.advance(TimeDelta::hours(1));
    let path = format!("/api/admin/confirmed-records/{}", all[0]["id"]);
    eva.delete(&path).await.ok();
    eva.delete(&path).await.ok();
    // The roll in which it was seen arrives again.
    let seen = json!({ "type": "Dominadas", "value": 12, "unit": "reps" });
    let seen: SeenRecord = serde_json::from_value(seen).unwrap();
    let tx = app.ctx.begin().await.unwrap();
    let coach = members::find(&tx, dario.id).await.unwrap();
    let again = coach.confirm_record(&tx, ana.id, &seen, seen_at).await;
    tx.commit().await.unwrap();

    assert!(again.unwrap().withdrawn_at.is_some());
    assert_eq!(confirmed(&ana).await, json!([]));
    assert!(records(&ana).await.is_empty() && told().await.is_empty());
    let trail = audit::Entity::find().order_by_asc(audit::Column::Id);
    let trail = trail.all(&app.ctx.db).await.unwrap().into_iter();
    assert_eq!(
        Value::from_iter(trail.map(|row| json!([*row.action, row.actor_id, row.subject_id]))),
        json!([
            ["record_confirmed", dario.id, ana.id],
            ["confirmation_withdrawn", eva.id, ana.id]
        ])
    );

    app.advance(TimeDelta::hours(1));
    let anew = confirm_reps(&eva, &ana, "Dominadas", 12).await.ok();
    assert_eq!(
        lines(&anew["records"], &["value", "coach_name"]),
        ["12 Eva"]
    );
}

#[tokio::test]
async fn the_confirmed_value_outlasts_corrections_deletions_and_the_coachs_account() {
    let app = TestApp::new().await;
    let (ana, dario, carla) = (
        app.member("Ana").await,
        app.coach("Darío").await,
        app.admin("Carla").await,
    );
    join(&ana).await;
    let sets = |reps: u32| json!({ "sets": [{ "exercise": "Dominadas", "reps": reps }] });
    let free = format!("/api/free-workouts/{}", Uuid::new_v4());
    let workout = ana.put(&free, sets(8)).await.ok();
    let typed = |value: u32| json!({ "type": "Fondos", "value": value, "unit": "reps" });
    let dips = ana.post("/api/records", typed(15)).await.ok();
    let dips = format!("/api/records/{}", dips["id"]);
    confirm_reps(&dario, &ana, "Dominadas", 8).await.ok();
    confirm_reps(&dario, &ana, "Fondos", 15).await.ok();
    assert_eq!(records(&ana).await, ["Fondos 15", "Dominadas 8"]);

    let correction = format!("/api/workouts/{}/sets", workout["id"]);
    ana.put(&correction, sets(80)).await.ok();
    ana.put(&dips, typed(150)).await.ok();
    ana.delete(&dips).await.ok();
    let coach = format!("/api/admin/members/{}", dario.id);
    carla.delete(&coach).await.ok();

    assert_eq!(
        tables(&carla).await,
        ["Dominadas: 1 Ana 8", "Fondos: 1 Ana 15"]
    );
    let all = confirmed(&ana).await;
    assert_eq!(lines(&all, &["value", "coach_name"]), ["15 null", "8 null"]);

    let path = format!("/api/admin/confirmed-records/{}", all[1]["id"]);
    carla.delete(&path).await.ok();
    assert_eq!(records(&ana).await, ["Dominadas 80"]);
    let export = ana.get("/api/me/export").await.ok();
    assert_eq!(lines(&export["confirmed_records"], &["value"]), ["8", "15"]);
}

#[tokio::test]
async fn a_confirmation_follows_its_exercise_and_a_members_own_stays_off_the_board() {
    let app = TestApp::new().await;
    let (ana, beto, dario) = (
        app.member("Ana").await,
        app.member("Beto").await,
        app.coach("Darío").await,
    );
    let pull_ups = dario.exercise_id("Dominadas").await;
    join(&ana).await;
    join(&beto).await;
    confirm_reps(&dario, &ana, "Dominadas", 10).await.ok();
    confirm_reps(&dario, &ana, "Barrazos", 12).await.ok();
    confirm_reps(&dario, &beto, "Barrazos", 11).await.ok();
    let settled = async || {
        app.run_jobs().await;
        tables(&beto).await
    };
    assert_eq!(settled().await, ["Dominadas: 1 Ana 10"]);

    let bars = add_exercise(&dario, "Barrazos").await;
    let apart = ["Barrazos: 1 Ana 12, 2 Beto 11", "Dominadas: 1 Ana 10"];
    assert_eq!(settled().await, apart);

    let merge = format!("/api/admin/exercises/{bars}/merge");
    dario.put(&merge, json!({ "into_id": pull_ups })).await.ok();
    assert_eq!(settled().await, ["Dominadas: 1 Ana 12, 2 Beto 11"]);

    dario.delete(&merge).await.ok();
    assert_eq!(settled().await, apart);

    let exercise = format!("/api/admin/exercises/{bars}");
    dario.delete(&exercise).await.ok();
    assert_eq!(settled().await, ["Dominadas: 1 Ana 10"]);
    let own_id = beto.exercise_id("Barrazos").await;
    assert_eq!(confirmed(&beto).await[0]["exercise_id"], own_id);
}
