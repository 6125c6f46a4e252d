use std::{fs, os::unix::fs::FileExt};

use sea_orm::{ConnectionTrait, TransactionTrait};
use valka::maintenance::{database::is_sqlite, integrity};

use super::{Club, Fresh, assert_says, connect, execute, fails, select, succeeds};

const CARLA: &str = "(SELECT id FROM members WHERE role = 'admin')";

/// What breaks each invariant, and the start of its finding.
const BREAKAGES: &[(&str, &str)] = &[
    ("DELETE FROM points_ledger WHERE completion_id = 2", "Completions with no points"),
    (
        "DROP INDEX points_ledger_completion_id_unique; UPDATE points_ledger SET completion_id = 1",
        "Completions that were awarded more than once (1): 1",
    ),
    ("UPDATE points_ledger SET points = 49", "Ledger rows with the wrong number of points (2): 1, 2"),
    ("DELETE FROM completions WHERE id = 2", "Ledger rows without a completion"),
    ("UPDATE points_ledger SET member_id = CARLA", "Ledger rows without a completion"),
    (
        "DROP INDEX attempts_member_id_partial;
         INSERT INTO attempts (enrollment_id, number, member_id, program_id, program_name, status, schedule, started_at)
         SELECT enrollment_id, 2, member_id, program_id, program_name, status, schedule, started_at FROM attempts",
        "Members with more than one active attempt",
    ),
    ("UPDATE attempts SET ended_at = started_at", "Attempts whose status and end disagree"),
    ("UPDATE attempts SET status = 'completed'", "Attempts whose status and end disagree"),
    ("UPDATE enrollments SET member_id = CARLA", "Attempts with another member or program"),
    ("UPDATE enrollments SET attempt = 2", "Enrollments whose counter"),
    (
        "DROP INDEX completions_attempt_id_session_id_unique; UPDATE completions SET session_id = 1",
        "Attempts with a session completed twice",
    ),
    ("UPDATE completions SET member_id = CARLA", "Completions of another member"),
    ("UPDATE workouts SET member_id = CARLA", "Workouts of another member"),
    ("UPDATE workouts SET import_id = 7", "Workouts without the import"),
    (
        "INSERT INTO imports (member_id, app, workouts_count, sets_count, created_at)
         SELECT id, 'strong', 1, 1, created_at FROM members",
        "Imports whose counter",
    ),
    ("UPDATE logged_sets SET member_id = CARLA", "Logged sets of another member"),
    ("UPDATE logged_sets SET position = 1", "Workouts with two sets in one position"),
    ("UPDATE program_weeks SET week_order = 1", "Programs with two weeks in one position"),
    ("UPDATE program_sessions SET session_order = 1", "Weeks with two sessions in one position (2)"),
    ("UPDATE program_sessions SET program_id = 7", "Sessions of another program"),
    (
        "INSERT INTO ladder_steps (ladder_id, position, name, sets, target, measure, allows_assistance, exercises)
         VALUES (1, 1, 'Remo', 3, 8, 'reps', FALSE, '[]')",
        "Ladders whose steps skip",
    ),
    ("UPDATE friendships SET first_id = second_id, second_id = first_id", "Friendships whose pair is not sorted"),
    (
        "DROP INDEX friendships_first_id_second_id_unique;
         INSERT INTO friendships (first_id, second_id, requester_id, requested_at)
         SELECT first_id, second_id, requester_id, requested_at FROM friendships",
        "Friendships that repeat a pair",
    ),
    (
        "UPDATE friendships SET requester_id = '00000000000000000000000000000000'",
        "Friendships that neither of the two asked for",
    ),
    (
        "DROP INDEX bookings_class_id_member_id_unique;
         INSERT INTO bookings (class_id, member_id, status, created_at)
         SELECT 1, CARLA, 'booked', created_at FROM members",
        "Classes with a member booked twice (1): 1",
    ),
    (
        "DROP INDEX attendances_class_id_member_id_unique;
         INSERT INTO attendances (class_id, member_id, is_present, attended_on)
         SELECT 1, CARLA, TRUE, completed_on FROM completions",
        "Classes with a member twice on the roll (1): 1",
    ),
    (
        "INSERT INTO class_results (class_id, member_id, client_id, sets, scores, logged_at, workout_id)
         SELECT id, CARLA, CARLA, '[]', '[]', performed_at, id FROM workouts",
        "Class results of another member",
    ),
];

const SQLITE_BREAKAGES: &[(&str, &str)] = &[
    (
        "DELETE FROM lesson_categories",
        "Foreign keys that point at nothing (1): lessons row 1 to lesson_categories",
    ),
    (
        "UPDATE row_counts SET total = 9",
        "Tables whose kept row count is wrong (5): attempts, completions",
    ),
];

#[tokio::test]
async fn each_broken_invariant_is_found() {
    let club = Club::new().await;
    let db = connect(club.url()).await;
    let (unguard, own) = if is_sqlite(&db) {
        (
            "PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON",
            SQLITE_BREAKAGES,
        )
    } else {
        (
            "SET session_replication_role = replica; ALTER TABLE friendships DROP CONSTRAINT friendships_check",
            &[][..],
        )
    };
    db.execute_unprepared(unguard).await.unwrap();
    assert!(integrity::check_rows(&db).await.unwrap().is_empty());

    for (breakage, expected) in BREAKAGES.iter().chain(own) {
        let tx = db.begin().await.unwrap();
        tx.execute_unprepared(&breakage.replace("CARLA", CARLA))
            .await
            .unwrap();
        let findings = integrity::check_rows(&tx).await.unwrap();
        let lines: Vec<_> = findings.iter().map(ToString::to_string).collect();
        assert_says(&lines.join("\n"), expected);
        tx.rollback().await.unwrap();
    }
}

#[tokio::test]
async fn points_may_be_missing_only_while_their_job_is_waiting() {
    let club = Club::new().await;
    let (program, beto) = (
        club.app.program("Base", 1, 2).await,
        club.app.member("Beto").await,
    );
    beto.complete(beto.enrol(&program).await, program.sessions[0])
        .await;
    assert_eq!(
        succeeds(&club.shell, &["check_integrity"]),
        "Every check passed.\n"
    );

    execute(club.url(), "UPDATE outbox_jobs SET due_at = NULL").await;
    assert_says(
        &fails(&club.shell, &["check_integrity"]),
        "no job waiting to award them (1): 3\n",
    );

    succeeds(&club.shell, &["retry_jobs"]);
    succeeds(&club.shell, &["check_integrity"]);
}

#[tokio::test]
async fn a_lost_upload_is_found_but_a_link_to_another_site_is_not_one() {
    let club = Club::new().await;
    let elsewhere = "https://other.example/uploads/00000000-0000-0000-0000-000000000000.jpg";
    execute(
        club.url(),
        &format!("UPDATE programs SET cover_url = '{elsewhere}'"),
    )
    .await;
    fs::remove_file(club.app.data_dir().join(&club.video_url[1..])).unwrap();

    let name = club.video_url.trim_start_matches("/uploads/");
    assert_says(
        &fails(&club.shell, &["check_integrity"]),
        &format!("Uploads that are in use but missing (1): {name}\n"),
    );
}

#[tokio::test]
async fn a_damaged_sqlite_file_is_found() {
    let club = Fresh::on(None, &[]);
    succeeds(&club.shell, &["create_admin", "email:carla@example.com"]);
    execute(&club.url, "PRAGMA wal_checkpoint(TRUNCATE)").await;
    let page =
        "SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = 'members_email_unique'";
    let offset = select::<i64>(&club.url, page).await[0];

    let file = fs::File::options()
        .write(true)
        .open(club.shell.path().join("data/valka.sqlite"));
    file.unwrap()
        .write_all_at(&[0xff; 4096], offset as u64)
        .unwrap();

    assert_says(
        &fails(&club.shell, &["check_integrity"]),
        "Faults in the SQLite file",
    );
}
