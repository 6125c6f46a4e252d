//! Long lists, and what a page costs.

use chrono::TimeDelta;
use sea_orm::{DbBackend, Statement};
use valka::{
    maintenance::database::is_sqlite,
    models::{applause::FeatKind, prelude::*},
    queries::friends_activity::timeline,
};

use super::{PATH, friends, train_freely};
use crate::{
    community::each,
    support::{TestApp, json},
};

#[tokio::test]
async fn pages_hold_each_feat_once_even_of_one_instant_and_after_an_undo() {
    let app = TestApp::new().await;
    let (ana, beto) = friends(&app).await;
    let program = app.program("Fuerza", 3, 4).await;
    let enrollment = ana.enrol(&program).await;
    train_freely(&ana, json!({})).await;
    app.advance(TimeDelta::milliseconds(1500));
    for session in &program.sessions {
        ana.complete(enrollment, *session).await;
        train_freely(&ana, json!({})).await;
    }

    let first = beto.get(PATH).await.ok();
    assert_eq!(first["feats"].as_array().unwrap().len(), 20);
    assert_eq!(first["feats"][0]["key"], "workout-13");
    assert_eq!(first["feats"][19]["key"], "completion-5");
    let fifth = enrollment.completion_path(program.sessions[4]);
    ana.delete(&fifth).await.ok();
    let next = format!("{PATH}?before={}", first["next"].as_str().unwrap());
    let rest = beto.get(&next).await.ok();
    assert_eq!(
        each(&rest["feats"], "key"),
        json!([
            "completion-4",
            "completion-3",
            "completion-2",
            "completion-1",
            "workout-1"
        ])
    );
    assert!(rest["next"].is_null());
    beto.get(&format!("{PATH}?before=ayer")).await.refused(422);
}

#[tokio::test]
async fn feats_are_found_by_member_and_date_however_many_the_friends() {
    let app = TestApp::new().await;
    let (db, now) = (&app.ctx.db, app.ctx.now());
    if !is_sqlite(db) {
        return;
    }
    let cursor = "2026-03-01T12:00:00Z_workout-1".parse().ok();
    for (friends, before) in [(1, None), (200, None), (200, cursor), (1000, cursor)] {
        let ids: Vec<_> = (0..friends).map(|_| Uuid::new_v4()).collect();
        for kind in FeatKind::ALL {
            let query = DbBackend::Sqlite.build(&timeline::newest(kind, &ids, before, now));
            let sql = format!("EXPLAIN QUERY PLAN {}", query.sql);
            let plan = db.query_all_raw(Statement { sql, ..query }).await.unwrap();
            let step: String = plan[0].try_get("", "detail").unwrap();
            // A member has at most one confirmation for each step of the club's ladders.
            let searched = match kind {
                FeatKind::Step => "(member_id=?",
                _ => "(member_id=? AND ",
            };
            assert!(step.contains(searched), "{friends} friends: {step}");
        }
    }
}
