use crate::support::{json, server::Installation};

#[tokio::test]
async fn a_demo_athlete_signs_in_to_the_sessions_and_points_that_were_asked_for() {
    let club = Installation::new(&[]);
    let seeded = club.run(&["task", "seed_demo", "members:3", "sessions:70"]);
    let printed = String::from_utf8(seeded.stdout).unwrap();
    let password = printed.split_whitespace().last().unwrap();
    let database = rusqlite::Connection::open(club.path().join("data/valka.sqlite")).unwrap();
    let jobs = database.query_row("SELECT count(*) FROM outbox_jobs", [], |row| row.get(0));
    assert_eq!(jobs, Ok(0_i64), "a backlog would weigh on the benchmark");
    let _server = club.start().await;

    let mut athlete = club.browser();
    let credentials = json!({ "email": "atleta3@demo.invalid", "password": password });
    athlete.ok("POST", "/api/auth/login", credentials).await;
    let dashboard = athlete.ok("GET", "/api/dashboard", json!({})).await;

    assert_eq!(dashboard["statistics"]["sessions"], 70);
    assert_eq!(dashboard["statistics"]["points"], 3500);
    assert_eq!(dashboard["enrollment"]["status"], "active");
}

#[test]
fn a_demo_club_has_sets_classes_and_friends_and_can_grow() {
    let club = Installation::new(&[]);
    let seed = ["task", "seed_demo", "sessions:6", "logged:2", "years:1"];
    for more in [
        ["members:4", "veteran_every:4"],
        ["members:1", "veteran_every:0"],
    ] {
        let seeded = club.run(&[&seed[..], &more[..]].concat());
        assert!(seeded.status.success(), "{seeded:?}");
    }
    let checked = club.run(&["task", "check_integrity"]);
    assert!(checked.status.success(), "{checked:?}");

    let database = rusqlite::Connection::open(club.path().join("data/valka.sqlite")).unwrap();
    let count = |rows: &str| -> i64 {
        let sql = format!("SELECT count(*) FROM {rows}");
        database.query_row(&sql, [], |row| row.get(0)).unwrap()
    };
    // Two each for four athletes, and all six of the veteran's.
    assert_eq!(count("workouts WHERE completion_id IS NOT NULL"), 14);
    // Three a week, in the part of the year before those six.
    assert!((140..=156).contains(&count("workouts WHERE completion_id IS NULL")));
    assert_eq!(count("logged_sets WHERE exercise_id IS NULL"), 0);
    for (table, members) in [
        ("exercise_marks", 5),
        ("records WHERE workout_id IS NOT NULL", 5),
        ("attendances", 5),
        (
            "bookings WHERE class_id NOT IN (SELECT class_id FROM attendances)",
            5,
        ),
        ("notifications", 5),
        ("confirmed_records", 1),
        ("board_members", 1),
    ] {
        let having = count(&format!("(SELECT DISTINCT member_id FROM {table})"));
        assert_eq!(having, members, "{table}");
    }
    assert_eq!(count("friendships"), 6, "each pair of the first four");
    assert_eq!(count("weekly_classes"), 3, "one group, made once");
    assert_eq!(count("outbox_jobs"), 0);
}

#[test]
fn seeding_refuses_a_real_club_and_a_wrong_number() {
    let club = Installation::new(&[]);
    club.run(&["task", "create_admin", "email:ana@example.com"]);
    for (argument, cause) in [
        ("members:1", "has real members"),
        ("members:0", "from 1 to 100000"),
        ("members:muchos", "from 1 to 100000"),
    ] {
        let refused = club.run(&["task", "seed_demo", argument]);
        assert!(!refused.status.success());
        assert!(String::from_utf8_lossy(&refused.stderr).contains(cause));
    }
}
