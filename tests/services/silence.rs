//! A peer that accepts and never answers costs one failed try, and nothing else.

use loco_rs::bgworker::QueueProvider;
use sea_orm::{Database, TransactionTrait};
use valka::{
    models::prelude::*,
    queue::{OutboxQueue, outbox},
};

use super::link::Link;
use crate::support::{
    TestApp,
    database::create_postgres,
    json,
    mail::Mailpit,
    redis::Redis,
    s3::S3,
    server::{Installation, eventually},
};

/// A new member completes a session, and the running workers pay for it.
async fn assert_workers_pay(app: &TestApp, name: &str) {
    let (program, member) = (app.program(name, 1, 2).await, app.member(name).await);
    let enrollment = member.enrol(&program).await;
    member.complete(enrollment, program.sessions[0]).await;
    eventually("the points", async || {
        // Leases and retries go by the app's clock.
        app.advance(TimeDelta::milliseconds(100));
        (member.dashboard().await["member"]["points"] == 50).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_job_that_never_ends_fails_and_is_due_again() {
    let app = TestApp::with(&[("VALKA_JOB_TIMEOUT_SECONDS", "1")]).await;
    let (queue, name) = (app.ctx.shared::<OutboxQueue>(), || "endless".to_owned());
    let endless = queue.register_handler(name(), Box::new(|_, _| Box::pin(std::future::pending())));
    endless.await.unwrap();
    let enqueuing = queue.enqueue(name(), None, json!({}), None, None);
    enqueuing.await.unwrap();

    app.run_jobs().await;

    let (failing, _) = outbox::failing(&app.ctx.db, 1).await.unwrap();
    let job = &failing[0];
    assert_eq!(
        job.last_error.as_deref(),
        Some("the job timed out after 1 s")
    );
    assert_eq!(job.due_at, Some(app.ctx.now() + TimeDelta::seconds(2)));
}

#[tokio::test(flavor = "multi_thread")]
async fn more_silent_mail_connections_than_workers_show_in_failed_jobs_and_lose_no_mail() {
    let mailpit = Mailpit::start().await;
    let link = Link::to(&mailpit.smtp_url).await;
    let club = Installation::new(&[
        ("SMTP_URL", &link.url),
        ("VALKA_SERVICE_TIMEOUT_SECONDS", "2"),
        ("VALKA_STARTER_CONTENT", "false"),
    ]);
    let _server = club.start().await;
    link.fall_silent();

    let mut waiting = vec!["ana@example.com", "beto@example.com", "ceci@example.com"];
    for email in &waiting {
        club.register(email).await;
    }

    eventually("three failed jobs", async || {
        let listed = String::from_utf8(club.run(&["task", "failed_jobs"]).stdout).unwrap();
        let failures = listed.matches("the mail server timed out after 2 s");
        (failures.count() == 3).then_some(())
    })
    .await;
    link.come_back();
    eventually("the mail", async || {
        for mail in mailpit.take().await {
            waiting.retain(|email| *email != mail.to);
        }
        waiting.is_empty().then_some(())
    })
    .await;
}

#[tokio::test]
async fn an_upload_to_a_silent_bucket_fails_and_leaves_no_file() {
    let s3 = S3::start().await;
    let link = Link::to(s3.settings()[0].1).await;
    let own = [
        ("VALKA_S3_URL", link.url.as_str()),
        ("VALKA_JOB_TIMEOUT_SECONDS", "1"),
    ];
    let app = TestApp::with(&[&s3.settings()[..], &own].concat()).await;
    let admin = app.admin("Carla").await;
    let mut video = b"\0\0\0\x18ftypisom".to_vec();
    video.resize(600_000, 0);
    link.fall_silent();

    let upload = admin.send_bytes("POST", "/api/admin/video-uploads", "video/mp4", video);

    upload.await.refused(500);
    let left = std::fs::read_dir(app.data_dir().join("uploads"));
    assert_eq!(left.unwrap().count(), 0);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Redis"]
async fn workers_go_on_after_their_redis_vanished_without_closing_anything() {
    let redis = Redis::start().await;
    let link = Link::to(&redis.url).await;
    let app = TestApp::with(&[("REDIS_URL", &link.url)]).await;
    app.start_workers();
    assert_workers_pay(&app, "Ana").await;

    link.fall_silent();
    link.come_back();

    assert_workers_pay(&app, "Beto").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn requests_and_workers_go_on_after_every_connection_to_postgres_fell_silent() {
    let link = Link::to(&create_postgres().await.expect("a PostgreSQL")).await;
    let app = TestApp::with(&[("DATABASE_URL", &link.url)]).await;
    let mut in_use = Vec::new();
    for _ in 0..app.ctx.config.database.max_connections {
        in_use.push(app.ctx.begin().await.unwrap());
    }

    link.fall_silent();
    link.come_back();
    drop(in_use);

    app.start_workers();
    assert_workers_pay(&app, "Ana").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_request_and_a_job_that_postgres_leaves_waiting_both_fail() {
    let app = TestApp::with(&[("VALKA_JOB_TIMEOUT_SECONDS", "1")]).await;
    let tx = app.ctx.begin().await.unwrap();
    let job = valka::maintenance::housekeeping::Housekeeping;
    tx.enqueue(&job).await.unwrap();
    tx.commit().await.unwrap();
    let other = Database::connect(&app.ctx.config.database.uri).await;
    let lock = other.unwrap().begin().await.unwrap();
    let locking = lock.execute_unprepared("LOCK TABLE programs, logins");
    locking.await.unwrap();

    app.visitor().get("/api/programs").await.refused(500);
    app.run_jobs().await;

    let (failing, _) = outbox::failing(&app.ctx.db, 1).await.unwrap();
    let error = failing[0].last_error.as_deref();
    assert_eq!(error, Some("the job timed out after 1 s"));
}
