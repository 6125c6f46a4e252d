//! Once a command has ended, a copy of `valka.sqlite` alone holds the club.

use std::{fs, process::Command};

use crate::support::server::{Installation, Process, eventually};

async fn stop(mut process: Process) {
    let kill = Command::new("sh")
        .args(["-c", r#"kill -TERM "$0""#, &process.0.id().to_string()])
        .status();
    assert!(kill.unwrap().success());
    let exit = eventually("the exit", async || process.0.try_wait().unwrap());
    assert!(exit.await.success());
}

fn members_in_a_copy(club: &Installation) -> u32 {
    let folder = tempfile::TempDir::new().unwrap();
    let copy = folder.path().join("valka.sqlite");
    fs::copy(club.path().join("data/valka.sqlite"), &copy).unwrap();
    let copy = rusqlite::Connection::open(copy).unwrap();
    let count = copy.query_row("SELECT COUNT(*) FROM members", [], |row| row.get(0));
    count.unwrap()
}

#[tokio::test]
async fn after_a_clean_stop() {
    let club = Installation::new(&[("VALKA_STARTER_CONTENT", "false")]);
    let server = club.start().await;
    club.register("ana@example.com").await;

    stop(server).await;

    assert_eq!(members_in_a_copy(&club), 1);
}

#[tokio::test]
async fn after_a_task_also_beside_a_server() {
    let club = Installation::new(&[("VALKA_STARTER_CONTENT", "false")]);
    let create_admin = |email| assert!(club.run(&["task", "create_admin", email]).status.success());

    create_admin("email:ana@example.com");
    assert_eq!(members_in_a_copy(&club), 1);

    let _server = club.start().await;
    create_admin("email:beto@example.com");
    assert_eq!(members_in_a_copy(&club), 2);
}
