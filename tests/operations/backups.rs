use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use migration::{Migrator, MigratorTrait};
use valka::{context::ContextExt, maintenance::backup, push::Sender};

use super::{
    Club, Fresh, assert_says, connect, every_row, execute, fails, select, succeeds, video,
};
use crate::support::{PASSWORD, json, server::http};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[tokio::test]
async fn a_backup_restores_every_row_the_uploads_the_secret_and_the_push_key() {
    let (club, fresh) = (Club::new().await, Fresh::new().await);

    let archive = club.back_up();
    fresh.restore(&archive);

    assert_eq!(every_row(&fresh.url).await, every_row(club.url()).await);
    assert_eq!(
        fs::read(fresh.shell.path().join("data/secret")).unwrap(),
        fs::read(club.app.data_dir().join("secret")).unwrap()
    );
    assert_eq!(
        fs::metadata(&archive).unwrap().permissions().mode() & 0o777,
        0o600
    );
    let _server = fresh.shell.start().await;
    let mut ana = fresh.sign_in("ana@example.com").await;
    assert_eq!(ana.ok("GET", "/api/me", json!({})).await["points"], 100);
    assert_eq!(
        ana.ok("GET", "/api/push-key", json!({})).await["public_key"],
        club.app.ctx.shared::<Sender>().public_key().unwrap()
    );
    let served = http().get(format!("{}{}", fresh.shell.url, club.video_url));
    assert!(served.send().await.unwrap().bytes().await.unwrap() == video());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_made_while_members_train_is_of_one_instant() {
    let (club, fresh) = (Club::new().await, Fresh::new().await);
    let program = club.app.program("Largo", 50, 20).await;
    let beto = club.app.member("Beto").await;
    let enrollment = beto.enrol(&program).await;
    club.app.start_workers();
    // After each of its statements the backup waits for one more completion.
    let (ask, mut asked) = tokio::sync::mpsc::unbounded_channel();
    let mut db = connect(club.url()).await;
    db.set_metric_callback(move |_| {
        let (done, waiting) = std::sync::mpsc::channel();
        ask.send(done).unwrap();
        waiting.recv().unwrap()
    });
    let training = tokio::spawn(async move {
        for session in program.sessions {
            let Some(done) = asked.recv().await else {
                break;
            };
            beto.complete(enrollment, session).await;
            done.send(()).unwrap();
        }
    });
    let completions = async |url| select::<i64>(url, "SELECT count(*) FROM completions").await[0];
    let before = completions(club.url()).await;

    let archive = club.shell.path().join("club.zip");
    backup::save(&club.app.ctx, &db, &archive).await.unwrap();
    drop(db);
    training.await.unwrap();

    fresh.restore(&archive);
    let (saved, after) = (completions(&fresh.url).await, completions(club.url()).await);
    assert!(
        before < saved && saved < after,
        "{before}, {saved}, {after}"
    );
    succeeds(&fresh.shell, &["check_integrity"]);
}

#[tokio::test]
async fn the_id_of_a_deleted_session_is_not_given_again_after_a_restore() {
    let (club, fresh) = (Club::new().await, Fresh::new().await);
    execute(club.url(), "DELETE FROM program_sessions WHERE id > 1").await;

    fresh.restore(&club.back_up());

    let insert = "INSERT INTO program_sessions (program_id, week_id, session_order, title, exercises, revision)
        VALUES (1, 1, 2, 'Nueva', '[]', 1) RETURNING id";
    assert_eq!(select::<i64>(&fresh.url, insert).await, [5]);
}

#[tokio::test]
async fn members_are_replaced_only_by_force_and_can_be_brought_back() {
    let (club, other) = (Club::new().await, Fresh::new().await);
    let file = format!("file:{}", club.back_up().display());
    succeeds(&other.shell, &["create_admin", "email:dani@example.com"]);
    let before = every_row(&other.url).await;

    assert_says(&fails(&other.shell, &["restore", &file]), "add force:true");
    assert_eq!(every_row(&other.url).await, before);

    let printed = succeeds(&other.shell, &["restore", &file, "force:true"]);
    assert_eq!(every_row(&other.url).await, every_row(club.url()).await);

    let (_, saved) = printed.trim().rsplit_once("saved in ").unwrap();
    succeeds(
        &other.shell,
        &["restore", &format!("file:{saved}"), "force:true"],
    );
    assert_eq!(every_row(&other.url).await, before);
}

#[tokio::test]
async fn nothing_is_restored_under_a_running_server() {
    let (club, other) = (Club::new().await, Fresh::new().await);
    let file = format!("file:{}", club.back_up().display());
    let _server = other.shell.start().await;
    let mut dani = other.shell.browser();
    let account =
        json!({ "display_name": "Dani", "email": "dani@example.com", "password": PASSWORD });
    dani.ok("POST", "/api/auth/register", account).await;

    let refusal = fails(&other.shell, &["restore", &file, "force:true"]);

    assert_says(&refusal, "Stop every VALKA server");
    assert_eq!(
        select::<String>(&other.url, "SELECT display_name FROM members").await,
        ["Dani"]
    );
    dani.ok("PATCH", "/api/me", json!({ "is_private": true }))
        .await;
}

#[tokio::test]
async fn an_older_database_is_backed_up_as_it_is_and_migrated_when_restored() {
    let (old, fresh) = (Fresh::new().await, Fresh::new().await);
    assert_says(&fails(&old.shell, &["backup"]), "The database is empty");
    let db = connect(&old.url).await;
    Migrator::up(&db, Some(5)).await.unwrap();
    execute(
        &old.url,
        "INSERT INTO lesson_categories (name, position) VALUES ('Empuje', 1)",
    )
    .await;

    succeeds(&old.shell, &["backup", "file:old.zip"]);
    fresh.restore(&old.shell.path().join("old.zip"));

    assert_eq!(
        Migrator::get_applied_migrations(&db).await.unwrap().len(),
        5
    );
    assert_says(&fails(&old.shell, &["check_integrity"]), "older release");
    succeeds(&fresh.shell, &["check_integrity"]);
    assert_eq!(
        select::<String>(&fresh.url, "SELECT name FROM lesson_categories").await,
        ["Empuje"]
    );
}

#[tokio::test]
async fn a_backup_replaces_no_file_and_leaves_only_its_archive() {
    let club = Club::new().await;
    fs::write(club.shell.path().join("taken.zip"), "mine").unwrap();

    for (argument, cause) in [
        ("file:taken.zip", "already exists"),
        ("file:nowhere/club.zip", "Cannot write nowhere/club.zip"),
        ("file:", "file: must be a path"),
        ("path:club.zip", "path: is not an argument"),
    ] {
        assert_says(&fails(&club.shell, &["backup", argument]), cause);
    }
    succeeds(&club.shell, &["backup"]);

    let mut names = names_in(club.shell.path());
    names.sort();
    assert!(
        matches!(&names[..], [_, dated] if dated.starts_with("valka-20") && dated.ends_with(".zip")),
        "{names:?}"
    );
    assert_eq!(
        fs::read(club.shell.path().join("taken.zip")).unwrap(),
        b"mine"
    );
    assert!(!names_in(club.app.data_dir()).concat().contains("scratch"));
}
