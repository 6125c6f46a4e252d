//! Confirming a ladder's steps.

use super::{join, lines, tables};
use crate::support::{Client, TestApp, Value, json};

fn step(name: &str, target: u32) -> Value {
    json!({ "name": name, "sets": 3, "target": target })
}

/// How many steps are behind them, and who confirmed each.
async fn place(athlete: &Client) -> Value {
    let ladder = athlete.get("/api/ladders").await.ok()["ladders"][0].take();
    let steps = ladder["steps"].as_array().unwrap().iter();
    let coaches = steps.map(|step| step["confirmation"]["coach_name"].clone());
    json!([ladder["passed_steps_count"], Value::from_iter(coaches)])
}

#[tokio::test]
async fn a_confirmed_step_counts_unlogged_for_as_long_as_the_ladder_asks_no_more() {
    let app = TestApp::new().await;
    let (ana, dario, eva) = (
        app.member("Ana").await,
        app.coach("Darío").await,
        app.coach("Eva").await,
    );
    join(&ana).await;
    let steps = [step("Remo", 10), step("Dominadas", 8), step("Lastradas", 5)];
    let form = json!({ "name": "Dominada", "steps": steps });
    let ladder = dario.post("/api/admin/ladders", form).await.ok();
    let path = format!("/api/admin/ladders/{}", ladder["id"]);
    let edit = async |revision: u32, steps: &[Value]| {
        let form = json!({ "name": "Dominada", "revision": revision, "steps": steps });
        dario.put(&path, form).await.ok();
    };
    let confirm = async |coach: &Client| {
        let criterion = json!({ "sets": 3, "target": 8, "measure": "reps" });
        let seen =
            json!({ "ladder_id": ladder["id"], "name": "Dominadas", "criterion": criterion });
        let path = format!("/api/admin/athletes/{}/confirmed-steps", ana.id);
        coach.post(&path, seen).await
    };

    confirm(&dario).await.ok();
    let all = confirm(&eva).await.ok()["steps"].take();
    assert_eq!(lines(&all, &["name", "coach_name"]), ["Dominadas Darío"]);
    assert_eq!(place(&ana).await, json!([2, [null, "Darío", null]]));
    assert_eq!(tables(&eva).await, ["Dominada: 1 Ana 2"]);

    let [rows, pull_ups, _] = steps;
    edit(1, &[rows.clone(), step("Negativas", 5), pull_ups.clone()]).await;
    assert_eq!(place(&ana).await, json!([3, [null, null, "Darío"]]));
    assert_eq!(tables(&eva).await, ["Dominada: 1 Ana 3"]);

    edit(2, &[rows.clone(), step("Dominadas", 12)]).await;
    assert_eq!(place(&ana).await, json!([0, [null, null]]));
    assert!(tables(&eva).await.is_empty());
    assert!(confirm(&eva).await.refused(409).contains("pide más"));
    let kept = ana.get("/api/confirmations").await.ok();
    assert_eq!(lines(&kept["steps"], &["counts"]), ["false"]);

    edit(3, &[rows, pull_ups]).await;
    assert_eq!(place(&ana).await, json!([2, [null, "Darío"]]));

    let withdrawal = format!("/api/admin/confirmed-steps/{}", all[0]["id"]);
    eva.delete(&withdrawal).await.ok();
    assert_eq!(place(&ana).await, json!([0, [null, null]]));

    app.advance(chrono::TimeDelta::days(7));
    confirm(&eva).await.ok();
    assert_eq!(place(&ana).await, json!([2, [null, "Eva"]]));

    dario.delete(&path).await.ok();
    assert!(confirm(&eva).await.refused(404).contains("ya no existe"));
    assert_eq!(ana.get("/api/confirmations").await.ok()["steps"], json!([]));
}
