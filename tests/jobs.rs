//! The outbox: nothing lost, nothing twice.

use loco_rs::bgworker::QueueProvider;
use valka::{
    maintenance::housekeeping::Housekeeping,
    models::{attempts::CheckAttempt, logins, points::AwardPoints, prelude::*},
    queue::{
        OutboxQueue,
        outbox::{self, Lane, OutboxJob},
    },
};

use crate::support::{Client, TestApp, Value, json, server::eventually};

async fn waiting(app: &TestApp) -> Vec<OutboxJob> {
    outbox::Entity::find().all(&app.ctx.db).await.unwrap()
}

async fn with_a_completion(app: &TestApp) -> (Client, Value) {
    let (program, ana) = (app.program("Fuerza", 1, 1).await, app.member("Ana").await);
    let completion = ana
        .complete(ana.enrol(&program).await, program.sessions[0])
        .await;
    (ana, completion)
}

#[tokio::test]
async fn running_the_workers_again_has_no_second_effect() {
    let app = TestApp::new().await;
    let (ana, completion) = with_a_completion(&app).await;
    app.run_jobs().await;
    let settled = ana.dashboard().await;

    app.advance(TimeDelta::minutes(1));
    let tx = app.ctx.begin().await.unwrap();
    let completion_id = completion["id"].as_i64().unwrap();
    tx.enqueue(&AwardPoints {
        member_id: ana.id,
        completion_id,
    })
    .await
    .unwrap();
    tx.enqueue(&CheckAttempt {
        member_id: ana.id,
        attempt_id: 1,
    })
    .await
    .unwrap();
    tx.commit().await.unwrap();
    app.run_jobs().await;

    assert_eq!(settled["member"]["points"], 50);
    assert_eq!(ana.dashboard().await, settled);
    assert!(waiting(&app).await.is_empty());
}

#[tokio::test]
async fn a_job_is_lost_with_the_change_that_did_not_commit() {
    let app = TestApp::new().await;
    let tx = app.ctx.begin().await.unwrap();
    tx.enqueue(&Housekeeping).await.unwrap();
    drop(tx);
    assert!(waiting(&app).await.is_empty());
}

#[tokio::test]
async fn a_job_whose_runner_died_runs_when_its_lease_lapses() {
    let app = TestApp::new().await;
    let (ana, _) = with_a_completion(&app).await;
    assert!(
        !outbox::take_due(&app.ctx, Lane::Default, 10)
            .await
            .unwrap()
            .is_empty()
    );

    app.run_jobs().await;
    assert_eq!(ana.dashboard().await["member"]["points"], 0);
    app.advance(outbox::LEASE);
    app.run_jobs().await;
    assert_eq!(ana.dashboard().await["member"]["points"], 50);
}

#[tokio::test]
async fn a_failing_job_backs_off_then_waits_for_a_maintainer() {
    let app = TestApp::new().await;
    let queue = app.ctx.shared::<OutboxQueue>();
    queue
        .enqueue("unknown".to_owned(), None, json!({}), None, None)
        .await
        .unwrap();

    let mut waits = Vec::new();
    loop {
        app.run_jobs().await;
        let Some(due_at) = waiting(&app).await[0].due_at else {
            break;
        };
        waits.push((due_at - app.ctx.now()).num_seconds());
        app.advance(due_at - app.ctx.now());
    }

    assert_eq!(waits[..4], [2, 4, 8, 16]);
    assert_eq!((waits.len(), waits[18]), (19, 3600));
    assert_eq!(queue.retry_failed(None).await.unwrap(), 1);
    assert_eq!(waiting(&app).await[0].due_at, Some(app.ctx.now()));
}

#[tokio::test]
async fn running_workers_pick_a_job_up_by_themselves() {
    let app = TestApp::new().await;
    app.start_workers();
    let (ana, _) = with_a_completion(&app).await;

    let settled = eventually("the workers", async || {
        Some(ana.dashboard().await).filter(|board| board["settling"] == false)
    })
    .await;

    assert_eq!(settled["member"]["points"], 50);
    assert_eq!(settled["enrollment"]["status"], "completed");
}

#[tokio::test]
async fn housekeeping_deletes_only_what_has_expired() {
    let app = TestApp::new().await;
    app.member("Ana").await;
    app.advance(logins::LIFETIME);
    let beto = app.member("Beto").await;

    valka::workers::schedule::enqueue_due(&app.ctx)
        .await
        .unwrap();
    app.run_jobs().await;

    let left = logins::Entity::find().all(&app.ctx.db).await.unwrap();
    assert_eq!(
        left.iter().map(|login| login.member_id).collect::<Vec<_>>(),
        [beto.id]
    );
}

#[tokio::test]
async fn of_two_workers_that_are_told_of_one_job_only_one_takes_it() {
    let app = TestApp::new().await;
    with_a_completion(&app).await;
    let id = waiting(&app).await[0].id;

    let (first, second) = tokio::join!(outbox::take(&app.ctx, id), outbox::take(&app.ctx, id));

    assert_ne!(first.unwrap().is_some(), second.unwrap().is_some());
}
