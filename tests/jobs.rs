//! The outbox: nothing lost, nothing twice.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use loco_rs::bgworker::{JobHandler, QueueProvider};
use tokio::sync::Semaphore;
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
async fn a_backlog_runs_32_jobs_at_once_and_one_write_renews_every_lease() {
    let app = TestApp::new().await;
    let queue = app.ctx.shared::<OutboxQueue>();
    let (started, gate) = (Arc::new(AtomicUsize::new(0)), Arc::new(Semaphore::new(0)));
    let shared = (started.clone(), gate.clone());
    let worker: JobHandler = Box::new(move |_, _| {
        let (started, gate) = shared.clone();
        Box::pin(async move {
            started.fetch_add(1, Ordering::SeqCst);
            let _passed = gate.acquire().await;
            Ok(())
        })
    });
    let registered = queue.register_handler("gated".to_owned(), worker);
    registered.await.unwrap();
    let tx = app.ctx.begin().await.unwrap();
    for _ in 0..200 {
        let added = outbox::add(&tx, "gated", Lane::Default, json!({}), None, tx.now);
        added.await.unwrap();
    }
    tx.commit().await.unwrap();
    let started = || started.load(Ordering::SeqCst);
    let leased = async || {
        let (jobs, until) = (waiting(&app).await, Some(app.ctx.now() + outbox::LEASE));
        jobs.iter().filter(|job| job.due_at == until).count()
    };

    app.start_workers();
    eventually("the first jobs", async || (started() >= 32).then_some(())).await;
    app.advance(TimeDelta::seconds(1));
    eventually("a renewal", async || (leased().await == 128).then_some(())).await;
    let queries = app.queries_of(queue.renew_leases()).await;
    let writes = queries.iter().filter(|sql| sql.starts_with("UPDATE"));
    // The queue's own renewal may fall beside this one.
    assert!((1..=2).contains(&writes.count()), "{queries:#?}");
    assert_eq!(started(), 32);

    gate.add_permits(200);
    eventually("the rest", async || {
        waiting(&app).await.is_empty().then_some(())
    })
    .await;
    assert_eq!(started(), 200);
}

#[tokio::test]
async fn a_late_renewal_leaves_a_failed_job_its_back_off() {
    let app = TestApp::new().await;
    let tx = app.ctx.begin().await.unwrap();
    tx.enqueue(&Housekeeping).await.unwrap();
    let job = outbox::Entity::find().one(&tx).await.unwrap().unwrap();

    job.postpone(&tx, "failed").await.unwrap();
    outbox::renew(&tx, vec![(job.id, job.tries)]).await.unwrap();
    tx.commit().await.unwrap();

    let in_two_seconds = app.ctx.now() + TimeDelta::seconds(2);
    assert_eq!(waiting(&app).await[0].due_at, Some(in_two_seconds));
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
