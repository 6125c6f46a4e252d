//! Who is on the board, for whom, and in which place.

use sea_orm::{DbBackend, Statement};
use valka::{maintenance::database::is_sqlite, models::prelude::*};

use super::{APPEARANCE, add_exercise, confirm_reps, join, lines, tables};
use crate::support::{TestApp, json};

#[tokio::test]
async fn each_member_has_their_best_once_and_equals_share_a_rank() {
    let app = TestApp::new().await;
    let dario = app.coach("Darío").await;
    let mut athletes = Vec::new();
    let names = ["Ana", "Beto", "Caro", "Dani", "Eli", "Fede", "Gabi"];
    for (name, reps) in names.into_iter().zip([9, 20, 15, 15, 12, 11, 10]) {
        let athlete = app.member(name).await;
        app.advance(TimeDelta::minutes(1));
        confirm_reps(&dario, &athlete, "Dominadas", reps).await.ok();
        confirm_reps(&dario, &athlete, "Dominadas", 5).await.ok();
        athletes.push(athlete);
    }
    let ana = &athletes[0];
    assert!(tables(&dario).await.is_empty(), "nobody appears unasked");
    for athlete in &athletes[1..] {
        join(athlete).await;
    }

    let first = "Dominadas: 1 Beto 20, 2 Caro 15, 2 Dani 15, 4 Eli 12, 5 Fede 11";
    assert_eq!(tables(ana).await, [first]);
    let board = ana.get("/api/board").await.ok();
    let table = &board["tables"][0];
    assert_eq!(table["places"][0]["seen_at"], "2026-03-02T15:02:00Z");
    assert_eq!(
        json!([board["appears"], table["has_more"], table["own"]["rank"]]),
        json!([false, true, 7])
    );
    let whole = format!("/api/board/tables/{}", table["key"].as_str().unwrap());
    let last = async || lines(&dario.get(&whole).await.ok()["places"], &["rank", "name"]).pop();
    assert_eq!(last().await.unwrap(), "6 Gabi");

    join(ana).await;
    join(ana).await;
    assert_eq!(last().await.unwrap(), "7 Ana");
    ana.delete(APPEARANCE).await.ok();
    assert_eq!(last().await.unwrap(), "6 Gabi");

    for number in 1..=12 {
        let name = format!("Salto {number:02}");
        add_exercise(&dario, &name).await;
        confirm_reps(&dario, ana, &name, 1).await.ok();
    }
    assert_eq!(ana.get("/api/board").await.ok()["next"], 12);
    let rest = ana.get("/api/board?from=12").await.ok();
    assert_eq!(lines(&rest["tables"], &["title"]), ["Salto 12"]);
    assert_eq!(rest["next"], json!(null));

    if is_sqlite(&app.ctx.db) {
        let queries = app.queries_of(ana.get("/api/board")).await;
        let ranking = Vec::from_iter(queries.iter().filter(|sql| sql.contains("confirmed_")));
        assert!(!ranking.is_empty());
        for sql in ranking {
            let plan =
                Statement::from_string(DbBackend::Sqlite, format!("EXPLAIN QUERY PLAN {sql}"));
            for row in app.ctx.db.query_all_raw(plan).await.unwrap() {
                let step: String = row.try_get("", "detail").unwrap();
                let is_a_list = step.contains("ladders") || step.contains("exercises");
                assert!(!step.starts_with("SCAN") || is_a_list, "{step} in {sql}");
            }
        }
    }
}

#[tokio::test]
async fn consents_suspensions_and_blocks_decide_who_is_shown() {
    let app = TestApp::new().await;
    let (ana, beto, mica, carla) = (
        app.member("Ana Paz").await,
        app.member("Beto").await,
        app.minor("Mica Silva").await,
        app.admin("Carla").await,
    );
    for (athlete, reps) in [(&ana, 10), (&beto, 20), (&mica, 30)] {
        confirm_reps(&carla, athlete, "Fondos", reps).await.ok();
    }
    join(&ana).await;
    join(&beto).await;
    let refusal = mica.put(APPEARANCE, json!({})).await.refused(403);
    assert!(refusal.contains("consentimiento"));

    let consent = format!("/api/admin/members/{}/consent", mica.id);
    let mother = json!({ "name": "Marta Silva", "relation": "Madre", "phone": "099 123 456" });
    carla.put(&consent, mother).await.ok();
    join(&mica).await;
    assert_eq!(
        tables(&carla).await,
        ["Fondos: 1 Mica Silva 30, 2 Beto 20, 3 Ana Paz 10"]
    );
    assert_eq!(
        tables(&ana).await,
        ["Fondos: 1 Mica 30, 2 Beto 20, 3 Ana Paz 10"]
    );
    let page = ana.get("/board").await.page();
    assert!(!page.contains("Silva") && !page.contains(&mica.id.to_string()));

    carla.delete(&consent).await.ok();
    let board = carla.get("/api/board").await.ok();
    assert_eq!(tables(&carla).await, ["Fondos: 1 Beto 20, 2 Ana Paz 10"]);
    assert!(tables(&mica).await.is_empty());
    let whole = format!(
        "/api/board/tables/{}",
        board["tables"][0]["key"].as_str().unwrap()
    );
    mica.get(&whole).await.refused(404);

    ana.put(&format!("/api/blocks/{}", beto.id), json!({}))
        .await
        .ok();
    assert_eq!(tables(&ana).await, ["Fondos: 1 Ana Paz 10"]);
    assert_eq!(tables(&beto).await, ["Fondos: 1 Beto 20"]);

    let suspension = format!("/api/admin/members/{}/suspension", beto.id);
    carla
        .put(&suspension, json!({ "reason": "Insultos" }))
        .await
        .ok();
    assert_eq!(tables(&carla).await, ["Fondos: 1 Ana Paz 10"]);
}
