use tokio::task::JoinSet;

use super::Federation;
use crate::support::{server::eventually, training_stream::Acknowledged};

const ATHLETES_EACH: usize = 3;
const COMPLETIONS_BETWEEN_FAULTS: usize = 40;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn every_acknowledged_completion_gets_fifty_points_through_every_kind_of_fault() {
    let mut federation = Federation::new().await;
    let (first_worker, _second_worker) = (federation.start_worker(), federation.start_worker());
    let machines = [federation.machine(), federation.machine()];
    let (first_web, second_web) = tokio::join!(machines[0].start(), machines[1].start());
    let acknowledged = Acknowledged::default();
    let mut streams = JoinSet::new();
    for (number, machine) in machines.iter().cycle().take(2 * ATHLETES_EACH).enumerate() {
        let athlete = machine.register(&format!("ana{number}@example.com")).await;
        streams.spawn(acknowledged.clone().train(athlete));
    }
    let go_on = || acknowledged.wait_for_more(COMPLETIONS_BETWEEN_FAULTS);
    eventually("both workers to join Sidekiq", async || {
        let workers = federation.redis.ask(&["SCARD", "valka:processes"]).await;
        (workers == Ok(2)).then_some(())
    })
    .await;

    go_on().await;
    drop(first_worker);
    go_on().await;
    drop(first_web);
    go_on().await;
    federation.redis.ask::<()>(&["FLUSHALL"]).await.unwrap();
    go_on().await;
    federation.redis.kill();
    go_on().await;
    federation.redis.restart().await;
    go_on().await;
    drop(second_web);

    streams.join_all().await;
    let database = federation.database().await;
    acknowledged.assert_all_paid_once(&database).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn jobs_wait_in_sidekiq_for_a_worker_and_outlive_a_flush() {
    let federation = Federation::new().await;
    let machine = federation.machine();
    let web = machine.start().await;
    let acknowledged = Acknowledged::default();
    let athlete = machine.register("ana@example.com").await;
    let stream = tokio::spawn(acknowledged.clone().train(athlete));

    eventually("jobs in Redis", async || {
        let waiting = federation.redis.ask(&["LLEN", "valka:queue:default"]).await;
        waiting.ok().filter(|jobs: &u32| *jobs >= 10)
    })
    .await;
    drop(web);
    stream.await.unwrap();
    federation.redis.ask::<()>(&["FLUSHALL"]).await.unwrap();
    let _worker = federation.start_worker();

    let database = federation.database().await;
    acknowledged.assert_all_paid_once(&database).await;
}
