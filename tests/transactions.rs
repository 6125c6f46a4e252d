//! Writers that share a commit stay apart.

use futures_util::future::join_all;
use sea_orm::TransactionTrait;
use valka::{
    maintenance::database::is_sqlite,
    models::{prelude::*, starter_loads},
};

use crate::support::TestApp;

async fn stored(app: &TestApp) -> Vec<String> {
    let rows = starter_loads::Entity::find().order_by_asc(starter_loads::Column::Name);
    let rows = rows.all(&app.ctx.db).await.unwrap();
    let names = rows.into_iter().map(|row| row.name);
    // The longer ones are the catalogue's.
    names.filter(|name| name.len() < 10).collect()
}

#[tokio::test]
async fn of_many_writers_at_once_only_those_who_commit_leave_anything() {
    let app = TestApp::new().await;
    let write = async |name: char, commits: bool| {
        let tx = app.ctx.begin().await.unwrap();
        starter_loads::claim(&tx, &name.to_string()).await.unwrap();
        if commits {
            tx.commit().await.unwrap();
        }
    };

    join_all(
        "abcdefg"
            .chars()
            .map(|name| write(name, "bce".contains(name))),
    )
    .await;

    assert_eq!(stored(&app).await, ["b", "c", "e"]);
}

#[tokio::test]
async fn sqlite_is_written_while_readers_hold_every_connection() {
    let app = TestApp::new().await;
    if !is_sqlite(&app.ctx.db) {
        return;
    }
    let mut readers = Vec::new();
    for _ in 0..app.ctx.config.database.max_connections {
        readers.push(app.ctx.db.begin().await.unwrap());
    }

    let tx = app.ctx.begin().await.unwrap();
    starter_loads::claim(&tx, "written").await.unwrap();
    tx.commit().await.unwrap();

    drop(readers);
    assert_eq!(stored(&app).await, ["written"]);
}

#[tokio::test]
async fn a_commit_is_acknowledged_only_if_it_is_stored() {
    let app = TestApp::new().await;
    let careful = async |name: &str| {
        let tx = app.ctx.begin().await?;
        starter_loads::claim(&tx, name).await?;
        tx.commit().await
    };
    // What SQLite does by itself when the disk is full.
    let ruinous = async {
        let tx = app.ctx.begin().await.unwrap();
        tx.execute_unprepared("ROLLBACK").await.unwrap();
    };

    let (before, (), after) = tokio::join!(careful("before"), ruinous, careful("after"));

    let stored = stored(&app).await;
    assert_eq!(before.is_ok(), stored.contains(&"before".to_owned()));
    assert!(after.is_ok() && stored.contains(&"after".to_owned()));
}
