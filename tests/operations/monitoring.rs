use chrono::TimeDelta;
use sea_orm::TransactionTrait;
use valka::{
    context::ContextExt,
    queue::outbox::{self, Lane},
};

use super::{assert_says, execute};
use crate::support::{Client, TestApp, json};

const TOKEN: &str = "un-token-para-prometheus";

async fn monitored() -> (TestApp, Client) {
    let app = TestApp::with(&[("VALKA_METRICS_TOKEN", TOKEN)]).await;
    let prometheus = app
        .visitor()
        .with_header("authorization", &format!("Bearer {TOKEN}"));
    (app, prometheus)
}

#[tokio::test]
async fn metrics_are_only_for_the_token_that_was_set() {
    let ((app, prometheus), unset) = (monitored().await, TestApp::new().await);

    let report = prometheus.get("/metrics").await;
    assert!(report.page().ends_with("# EOF\n"));
    assert!(
        report
            .header("content-type")
            .starts_with("application/openmetrics-text")
    );
    for (app, authorization) in [
        (&app, format!("Bearer {TOKEN}x")),
        (&app, format!("Basic {TOKEN}")),
        (&unset, format!("Bearer {TOKEN}")),
        (&unset, "Bearer ".to_owned()),
    ] {
        let caller = app.visitor().with_header("authorization", &authorization);
        caller.get("/metrics").await.refused(401);
    }
}

#[tokio::test]
async fn requests_are_counted_by_labels_that_no_client_can_multiply() {
    let (app, prometheus) = monitored().await;
    for path in [
        "/api/programs/71",
        "/api/programs/72",
        "/api/programs",
        "/api/inventada",
    ] {
        app.visitor().get(path).await;
    }
    app.visitor()
        .send("INVENTADO", "/api/programs", json!({}))
        .await;

    let report = prometheus.get("/metrics").await.page();

    for line in [
        r#"valka_http_requests_total{route="/api/programs/{id}",method="GET",status="404"} 2"#,
        r#"valka_http_requests_total{route="/api/programs",method="GET",status="200"} 1"#,
        r#"valka_http_requests_total{route="/api/programs",method="other",status="405"} 1"#,
        r#"valka_http_requests_total{route="other",method="GET",status="404"} 1"#,
        r#"valka_http_request_duration_seconds_count{route="/api/programs/{id}",method="GET"} 2"#,
        concat!(
            r#"valka_build_info{version=""#,
            env!("CARGO_PKG_VERSION"),
            r#""} 1"#
        ),
    ] {
        assert_says(&report, &format!("{line}\n"));
    }
    assert!(!report.to_lowercase().contains("inventad"));
    assert_eq!(
        report.contains("\nprocess_resident_memory_bytes "),
        cfg!(target_os = "linux")
    );
}

#[tokio::test]
async fn each_lane_reports_its_waiting_and_failed_jobs_and_the_oldest_wait() {
    let (app, prometheus) = monitored().await;
    for (name, lane) in [
        ("lost", Lane::Mail),
        ("older", Lane::Mail),
        ("newer", Lane::Mail),
        ("reply", Lane::Chat),
    ] {
        let tx = app.ctx.begin().await.unwrap();
        outbox::add(&tx, name, lane, json!({}), None, tx.now)
            .await
            .unwrap();
        tx.commit().await.unwrap();
        app.advance(TimeDelta::seconds(10));
    }
    execute(
        &app.ctx.config.database.uri,
        "UPDATE outbox_jobs SET due_at = NULL WHERE name = 'lost'",
    )
    .await;

    let report = prometheus.get("/metrics").await.page();

    for line in [
        "valka_database_up 1",
        r#"valka_jobs_waiting{lane="default"} 0"#,
        r#"valka_jobs_waiting{lane="mail"} 2"#,
        r#"valka_jobs_waiting{lane="chat"} 1"#,
        r#"valka_jobs_failed{lane="mail"} 1"#,
        r#"valka_jobs_failed{lane="chat"} 0"#,
        r#"valka_jobs_oldest_waiting_seconds{lane="mail"} 30"#,
    ] {
        assert_says(&report, &format!("{line}\n"));
    }
}

#[tokio::test]
async fn while_the_database_does_not_answer_the_app_is_alive_and_reports_but_is_not_ready() {
    let (app, prometheus) = monitored().await;
    let balancer = app.visitor();
    let mut every_connection = Vec::new();
    for _ in 0..app.ctx.config.database.max_connections {
        every_connection.push(app.ctx.db.begin().await.unwrap());
    }

    let (readiness, report) = tokio::join!(balancer.get("/_readiness"), prometheus.get("/metrics"));
    assert_eq!(
        (readiness.status, readiness.json()),
        (503, json!({ "ok": false }))
    );
    assert_says(&report.page(), "valka_database_up 0\n");
    balancer.get("/_health").await.ok();

    drop(every_connection);
    balancer.get("/_readiness").await.ok();
    app.ctx.db.close_by_ref().await.unwrap();
    assert_eq!(balancer.get("/_readiness").await.status, 503);
}

#[tokio::test]
async fn a_database_that_can_be_read_but_not_written_is_not_ready() {
    let app = TestApp::new().await;
    app.visitor().get("/_readiness").await.ok();
    let refusing = match app.ctx.db.get_database_backend() {
        sea_orm::DbBackend::Sqlite => {
            "CREATE TRIGGER disk_full BEFORE UPDATE ON shared_values BEGIN SELECT RAISE(ABORT, 'full'); END"
        }
        _ => "ALTER TABLE shared_values ADD CHECK (false) NOT VALID",
    };
    super::execute(&app.ctx.config.database.uri, refusing).await;
    app.advance(chrono::TimeDelta::seconds(1));

    assert_eq!(app.visitor().get("/_readiness").await.status, 503);
    app.visitor().get("/api/programs").await.ok();
}
