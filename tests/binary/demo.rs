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
