//! Moves between the two kinds of database. `bin/test postgres` runs these.

use migration::{ColumnDef, Table};
use sea_orm::{ConnectionTrait, TransactionTrait};
use valka::{context::ContextExt, maintenance::database, push::Sender};

use super::{Club, Fresh, assert_says, connect, every_row, execute, fails, select, succeeds};
use crate::support::{EVERY_DAY, database::create_postgres, json};

async fn new_postgres() -> String {
    create_postgres()
        .await
        .expect("VALKA_TEST_POSTGRES_URL is set")
}

/// A club that has been restored from PostgreSQL to SQLite.
async fn club_on_sqlite() -> (Club, Fresh) {
    let (club, sqlite) = (Club::new().await, Fresh::on(None, &[]));
    assert!(club.url().starts_with("postgres"));
    // Several batches' worth.
    let many = "INSERT INTO event_counts (day, event, count)
        SELECT DATE '2020-01-01' + n, 'view_program', 5000000000 + n FROM generate_series(1, 3000) n";
    execute(club.url(), many).await;
    execute(club.url(), "DELETE FROM program_sessions WHERE id = 4").await;
    sqlite.restore(&club.back_up());
    (club, sqlite)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_club_goes_to_sqlite_and_back_unchanged_and_carries_on() {
    let (club, sqlite) = club_on_sqlite().await;
    let target = Fresh::on(Some(new_postgres().await), &[]);

    let printed = succeeds(
        &sqlite.shell,
        &["copy_database", &format!("to:{}", target.url)],
    );

    assert_says(&printed, "event_counts\t3000\n");
    assert_eq!(every_row(&target.url).await, every_row(club.url()).await);
    assert_eq!(
        select::<i64>(&target.url, "SELECT nextval('program_sessions_id_seq')").await,
        [5]
    );
    succeeds(&sqlite.shell, &["check_integrity"]);
    for installation in [sqlite, target] {
        let _server = installation.shell.start().await;
        let mut carla = installation.sign_in("carla@example.com").await;
        let body = json!({ "program_id": 1, "training_days": EVERY_DAY });
        assert_eq!(carla.ok("POST", "/api/enrollments", body).await["id"], 2);
        assert_eq!(
            carla.ok("GET", "/api/push-key", json!({})).await["public_key"],
            club.app.ctx.shared::<Sender>().public_key().unwrap()
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_copy_that_fails_leaves_nothing_and_a_target_with_data_is_refused() {
    let (club, sqlite) = club_on_sqlite().await;
    let (target, before) = (new_postgres().await, every_row(club.url()).await);
    let copy_to = |url: &str| fails(&sqlite.shell, &["copy_database", &format!("to:{url}")]);

    assert_says(&copy_to(club.url()), "already has data");
    assert_eq!(every_row(club.url()).await, before);

    execute(
        &sqlite.url,
        "PRAGMA foreign_keys = OFF; DELETE FROM completions WHERE id = 2",
    )
    .await;
    assert_says(&copy_to(&target), "Cannot copy the table points_ledger");
    let tables = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(select::<i64>(&target, tables).await, [0]);
    assert_says(
        &fails(&club.shell, &["copy_database", &format!("to:{target}")]),
        "The source must be SQLite",
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_restore_that_fails_half_way_leaves_the_database_as_it_was() {
    let (_, sqlite) = club_on_sqlite().await;
    execute(
        &sqlite.url,
        "PRAGMA foreign_keys = OFF; DELETE FROM completions WHERE id = 2",
    )
    .await;
    succeeds(&sqlite.shell, &["backup", "file:orphan.zip"]);
    let other = Fresh::new().await;
    succeeds(&other.shell, &["create_admin", "email:dani@example.com"]);
    let before = every_row(&other.url).await;

    let file = format!("file:{}", sqlite.shell.path().join("orphan.zip").display());
    assert_says(
        &fails(&other.shell, &["restore", &file, "force:true"]),
        "The database is as it was",
    );

    assert_eq!(every_row(&other.url).await, before);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_new_table_is_copied_whatever_the_types_of_its_columns() {
    let folder = tempfile::TempDir::new().unwrap();
    let urls = [new_postgres().await, new_postgres().await];
    let file = database::open_file(&folder.path().join("between.sqlite")).await;
    let way = [
        connect(&urls[0]).await,
        file.unwrap(),
        connect(&urls[1]).await,
    ];
    let table = Table::create()
        .table("order")
        .col(
            ColumnDef::new("id")
                .integer()
                .auto_increment()
                .primary_key(),
        )
        .col(ColumnDef::new("small").small_integer())
        .col(ColumnDef::new("float").float())
        .col(ColumnDef::new("price").decimal_len(8, 2))
        .col(ColumnDef::new("code").string_len(5))
        .col(ColumnDef::new("settings").json_binary())
        .col(ColumnDef::new("local").date_time())
        .col(ColumnDef::new("opens").time())
        .take();
    for db in &way {
        db.execute(&table).await.unwrap();
    }
    let rows = r#"INSERT INTO "order" DEFAULT VALUES;
        INSERT INTO "order" VALUES (2, -3, 0.1, 1234.56, 'ñ', '{"a": [1]}', '2026-03-02 08:00:00.123456', '21:30')"#;
    execute(&urls[0], rows).await;

    for pair in way.windows(2) {
        let (from, to) = (
            pair[0].begin().await.unwrap(),
            pair[1].begin().await.unwrap(),
        );
        database::replace_rows(&from, &to).await.unwrap();
        to.commit().await.unwrap();
    }

    let all = r#"SELECT t::text FROM "order" t ORDER BY id"#;
    assert_eq!(
        select::<String>(&urls[1], all).await,
        select::<String>(&urls[0], all).await
    );
}

#[test]
fn a_target_that_is_no_postgres_address_is_refused_without_showing_it() {
    let sqlite = Fresh::on(None, &[]);
    for target in [
        "to:mysql://ana:secreta@localhost/valka",
        "to:postgres://ana:secreta@localhost:puerto/valka",
    ] {
        let refusal = fails(&sqlite.shell, &["copy_database", target]);
        assert!(
            refusal.contains("to:postgres://USER") && !refusal.contains("secreta"),
            "{refusal}"
        );
    }
}
