//! Each invariant, as a query for the ids of the rows that break it.
//!
//! Those that an index or a key enforces are here too: the `sqlite3` shell ignores foreign keys,
//! and an index can be dropped.

use sea_orm::DbBackend;
use valka_domain::completion::POINTS_PER_COMPLETION;

use crate::{models::points::AwardPoints, queue::outbox::Job};

type Rule = (&'static str, String);

const COUNTED_BY_TRIGGERS: [&str; 5] = [
    "members",
    "attempts",
    "completions",
    "leave_surveys",
    "reviews",
];

pub fn all(backend: DbBackend) -> Vec<Rule> {
    let mut rules = ledger(backend);
    let plain = [TRAINING, WORKOUTS, CONTENT, COMMUNITY, CLASSES].concat();
    rules.extend(
        plain
            .into_iter()
            .map(|(problem, sql)| (problem, sql.to_owned())),
    );
    if backend == DbBackend::Sqlite {
        let orphans = r#"SELECT "table" || ' row ' || rowid || ' to ' || parent FROM pragma_foreign_key_check"#;
        rules.push(("Foreign keys that point at nothing", orphans.to_owned()));
        let counted = COUNTED_BY_TRIGGERS.map(|table| {
            format!("SELECT name FROM row_counts WHERE name = '{table}' AND total <> (SELECT COUNT(*) FROM {table})")
        });
        rules.push((
            "Tables whose kept row count is wrong",
            counted.join(" UNION "),
        ));
    }
    rules
}

fn ledger(backend: DbBackend) -> Vec<Rule> {
    let arguments = match backend {
        DbBackend::Sqlite => "arguments",
        _ => "CAST(arguments AS json)",
    };
    vec![
        (
            "Completions with no points, and no job waiting to award them",
            format!(
                "SELECT id FROM completions c
                 WHERE NOT EXISTS (SELECT 1 FROM points_ledger p WHERE p.completion_id = c.id)
                 EXCEPT SELECT CAST({arguments} ->> 'completion_id' AS bigint) FROM outbox_jobs
                 WHERE name = '{}' AND due_at IS NOT NULL",
                AwardPoints::NAME
            ),
        ),
        (
            "Completions that were awarded more than once",
            "SELECT completion_id FROM points_ledger GROUP BY completion_id HAVING COUNT(*) > 1"
                .to_owned(),
        ),
        (
            "Ledger rows with the wrong number of points",
            format!("SELECT id FROM points_ledger WHERE points <> {POINTS_PER_COMPLETION}"),
        ),
        (
            "Ledger rows without a completion of the same member",
            "SELECT p.id FROM points_ledger p LEFT JOIN completions c ON c.id = p.completion_id
             WHERE c.id IS NULL OR c.member_id <> p.member_id"
                .to_owned(),
        ),
    ]
}

const TRAINING: &[(&str, &str)] = &[
    (
        "Members with more than one active attempt",
        "SELECT member_id FROM attempts WHERE status = 'active' GROUP BY member_id HAVING COUNT(*) > 1",
    ),
    (
        "Attempts whose status and end disagree",
        "SELECT id FROM attempts WHERE (status = 'active') <> (ended_at IS NULL)",
    ),
    (
        "Attempts with another member or program than their enrollment",
        "SELECT a.id FROM attempts a JOIN enrollments e ON e.id = a.enrollment_id
         WHERE a.member_id <> e.member_id OR a.program_id <> e.program_id",
    ),
    (
        "Attempts that follow a version that is not their member's current one",
        "SELECT a.id FROM attempts a WHERE a.adaptation_id IS NOT NULL AND NOT EXISTS (
         SELECT 1 FROM programs p WHERE p.id = a.adaptation_id AND p.member_id = a.member_id
         AND p.original_id = a.program_id AND p.archived_at IS NULL)",
    ),
    (
        "Enrollments whose counter does not match their attempts",
        "SELECT e.id FROM enrollments e LEFT JOIN attempts a ON a.enrollment_id = e.id
         GROUP BY e.id, e.attempt HAVING COUNT(a.id) <> e.attempt OR MAX(a.number) <> e.attempt",
    ),
    (
        "Attempts with a session completed twice",
        "SELECT DISTINCT attempt_id FROM completions GROUP BY attempt_id, session_id HAVING COUNT(*) > 1",
    ),
    (
        "Completions of another member than their attempt",
        "SELECT c.id FROM completions c JOIN attempts a ON a.id = c.attempt_id
         WHERE c.member_id <> a.member_id",
    ),
];

const WORKOUTS: &[(&str, &str)] = &[
    (
        "Workouts of another member than their completion",
        "SELECT w.id FROM workouts w JOIN completions c ON c.id = w.completion_id
         WHERE w.member_id <> c.member_id",
    ),
    (
        "Workouts without the import that they came from",
        "SELECT w.id FROM workouts w LEFT JOIN imports i ON i.id = w.import_id
         WHERE w.import_id IS NOT NULL AND (i.id IS NULL OR i.member_id <> w.member_id)",
    ),
    (
        "Imports whose counter does not match their workouts",
        "SELECT i.id FROM imports i
         WHERE i.workouts_count <> (SELECT COUNT(*) FROM workouts w WHERE w.import_id = i.id)",
    ),
    (
        "Logged sets of another member than their workout",
        "SELECT s.id FROM logged_sets s JOIN workouts w ON w.id = s.workout_id
         WHERE s.member_id <> w.member_id",
    ),
    (
        "Workouts with two sets in one position",
        "SELECT DISTINCT workout_id FROM logged_sets GROUP BY workout_id, position HAVING COUNT(*) > 1",
    ),
];

const CONTENT: &[(&str, &str)] = &[
    (
        "Programs with two weeks in one position",
        "SELECT DISTINCT program_id FROM program_weeks GROUP BY program_id, week_order HAVING COUNT(*) > 1",
    ),
    (
        "Weeks with two sessions in one position",
        "SELECT DISTINCT week_id FROM program_sessions GROUP BY week_id, session_order HAVING COUNT(*) > 1",
    ),
    (
        "Sessions of another program than their week",
        "SELECT s.id FROM program_sessions s JOIN program_weeks w ON w.id = s.week_id
         WHERE s.program_id <> w.program_id",
    ),
    (
        "Ladders whose steps skip or repeat a position",
        "SELECT ladder_id FROM ladder_steps GROUP BY ladder_id
         HAVING MAX(position) + 1 <> COUNT(*) OR COUNT(DISTINCT position) <> COUNT(*)",
    ),
];

const COMMUNITY: &[(&str, &str)] = &[
    (
        "Friendships whose pair is not sorted",
        "SELECT id FROM friendships WHERE NOT first_id < second_id",
    ),
    (
        "Friendships that repeat a pair",
        "SELECT MAX(id) FROM friendships GROUP BY first_id, second_id HAVING COUNT(*) > 1",
    ),
    (
        "Friendships that neither of the two asked for",
        "SELECT id FROM friendships WHERE requester_id NOT IN (first_id, second_id)",
    ),
];

const CLASSES: &[(&str, &str)] = &[
    (
        "Classes with a member booked twice",
        "SELECT DISTINCT class_id FROM bookings GROUP BY class_id, member_id HAVING COUNT(*) > 1",
    ),
    (
        "Classes with a member twice on the roll",
        "SELECT DISTINCT class_id FROM attendances GROUP BY class_id, member_id HAVING COUNT(*) > 1",
    ),
    (
        "Class results of another member than their workout",
        "SELECT r.id FROM class_results r JOIN workouts w ON w.id = r.workout_id
         WHERE r.member_id <> w.member_id",
    ),
];
