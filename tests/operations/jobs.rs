use chrono::Utc;

use super::{Club, assert_says, execute, fails, select, succeeds};
use crate::support::json;

#[tokio::test]
async fn failed_jobs_are_listed_without_their_arguments_and_run_again_when_retried() {
    let club = Club::new().await;
    let (program, beto) = (
        club.app.program("Base", 1, 3).await,
        club.app.member("Beto").await,
    );
    let enrollment = beto.enrol(&program).await;
    for session in &program.sessions {
        beto.complete(enrollment, *session).await;
    }
    let awards = "SELECT id FROM outbox_jobs WHERE name = 'award_points' ORDER BY id";
    let [first, second, third] = select::<i64>(club.url(), awards).await[..] else {
        panic!("each completion has a job");
    };
    let failures = format!(
        "UPDATE outbox_jobs SET tries = 20, due_at = NULL, last_error = 'disk\nfull' WHERE id IN ({first}, {second});
         UPDATE outbox_jobs SET tries = 3, last_error = 'busy' WHERE id = {third}"
    );
    execute(club.url(), &failures).await;
    let points_after_jobs = async || {
        club.app.set_time(&Utc::now().to_rfc3339());
        club.app.run_jobs().await;
        club.app.sign_in(beto.id).await.get("/api/me").await.ok()["points"].clone()
    };

    assert_eq!(
        succeeds(&club.shell, &["failed_jobs"]),
        format!(
            "id\tname\ttries\tnext try\tlast error\n\
             {first}\taward_points\t20\tgiven up\tdisk full\n\
             {second}\taward_points\t20\tgiven up\tdisk full\n\
             {third}\taward_points\t3\t2026-03-02 15:00:00 UTC\tbusy\n\
             Failed jobs: 3\n"
        )
    );
    for (argument, cause) in [
        ("id:9999", "No job with id:9999"),
        ("id:uno", "id: must be a number"),
        ("ids:1", "ids: is not an argument"),
    ] {
        assert_says(&fails(&club.shell, &["retry_jobs", argument]), cause);
    }
    assert_eq!(points_after_jobs().await, json!(50));

    succeeds(&club.shell, &["retry_jobs", &format!("id:{second}")]);
    assert_eq!(points_after_jobs().await, json!(100));
    assert_eq!(
        succeeds(&club.shell, &["retry_jobs"]),
        "Jobs that are due again: 1\n"
    );
    assert_eq!(points_after_jobs().await, json!(150));
    assert_eq!(succeeds(&club.shell, &["failed_jobs"]), "Failed jobs: 0\n");
}
