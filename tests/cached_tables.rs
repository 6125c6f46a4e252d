//! A cached page reads only tables whose triggers change the version that it is kept under.

use std::collections::BTreeSet;

use loco_rs::app::Hooks;
use sea_orm::{DbBackend, Statement};
use valka::{app::App, maintenance::database::is_sqlite, models::prelude::*};

use crate::support::{Client, TestApp, json};

/// A version, and a table that is read under it without a trigger.
const EXEMPT: [(&str, &str); 4] = [
    // This version is a column of the member's row, and is read through the login's.
    ("member", "members"),
    ("member", "logins"),
    // Badges have a version of their own, which is mixed into this one.
    ("member", "earned_badges"),
    // A row is written only as its session is deleted.
    ("programs", "removed_sessions"),
];

async fn names(app: &TestApp, sql: &str) -> BTreeSet<String> {
    let query = Statement::from_string(DbBackend::Sqlite, sql);
    let rows = app.ctx.db.query_all_raw(query).await.unwrap();
    rows.iter()
        .map(|row| row.try_get_by_index(0).unwrap())
        .collect()
}

/// Every page and API answer, with the first row wherever it takes an id.
async fn paths(app: &TestApp, client: &Client) -> Vec<String> {
    let mut paths = Vec::new();
    for route in App::routes(&app.ctx).collect() {
        if route.actions.iter().any(|method| method == "GET") {
            let parts = route.uri.split('/');
            let parts = parts.map(|part| if part.starts_with('{') { "1" } else { part });
            let path = parts.collect::<Vec<_>>().join("/");
            let reply = client.get(&path).await;
            match reply.status {
                200 => paths.push(path),
                307 => paths.push(reply.redirect().to_owned()),
                _ => {}
            }
        }
    }
    paths
}

/// The queries that `path` makes only when `version` has changed.
async fn cached_queries(app: &TestApp, client: &Client, path: &str, version: &str) -> Vec<String> {
    let after_changing = async |column: &str| {
        let change = match column {
            "member" => "UPDATE members SET time_zone = time_zone".to_owned(),
            _ => format!("UPDATE stamps SET {column} = random()"),
        };
        app.ctx.db.execute_unprepared(&change).await.unwrap();
        app.queries_of(client.get(path)).await
    };
    client.get(path).await;
    // Any commit empties what is kept under SQLite's own version, so that is left out.
    let always = after_changing("id").await;
    let mut queries = after_changing(version).await;
    for query in always {
        if let Some(at) = queries.iter().position(|other| *other == query) {
            queries.remove(at);
        }
    }
    queries
}

#[tokio::test]
async fn a_cached_page_reads_only_tables_that_invalidate_it() {
    let app = TestApp::new().await;
    if !is_sqlite(&app.ctx.db) {
        return;
    }
    let (program, ana) = (app.program("Fuerza", 1, 2).await, app.member("Ana").await);
    let admin = app.admin("Carla").await;
    let category = admin.add_category("Tracción").await;
    admin
        .add_lesson(category, json!({ "title": "Dominadas" }))
        .await;
    ana.complete(ana.enrol(&program).await, program.sessions[0])
        .await;
    let review = json!({ "rating": 5, "comment": "Muy bueno" });
    ana.put("/api/programs/1/review", review).await.ok();
    app.run_jobs().await;
    let tables = names(&app, "SELECT name FROM sqlite_schema WHERE type = 'table'").await;

    let (mut cached, mut breaches) = (BTreeSet::new(), BTreeSet::new());
    for version in ["member", "programs", "content"] {
        let triggers = format!(
            "SELECT tbl_name FROM sqlite_schema WHERE sql LIKE '%UPDATE stamps SET {version} %'"
        );
        let watched = names(&app, &triggers).await;
        for client in [&app.visitor(), &ana, &admin] {
            for path in paths(&app, client).await {
                let sql = cached_queries(&app, client, &path, version).await.join(" ");
                let words: Vec<_> = sql
                    .split([' ', '"', '(', ')', '\n'])
                    .filter(|word| !word.is_empty())
                    .collect();
                let read = words
                    .windows(2)
                    .filter(|pair| ["FROM", "JOIN"].contains(&pair[0]));
                for table in read
                    .map(|pair| pair[1])
                    .filter(|name| tables.contains(*name))
                {
                    cached.insert(format!("{path} {table}"));
                    if !watched.contains(table) && !EXEMPT.contains(&(version, table)) {
                        breaches.insert(format!("{path} keeps {table} under `{version}`"));
                    }
                }
            }
        }
    }

    assert!(breaches.is_empty(), "{breaches:#?}");
    for seen in [
        "/ programs",
        "/programs reviews",
        "/library/1-dominadas lessons",
        "/dashboard program_sessions",
        "/api/me logins",
    ] {
        assert!(cached.contains(seen), "{seen} is not among {cached:#?}");
    }
}
