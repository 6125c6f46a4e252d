//! Jobs at an instant, every hour and every day.

use chrono::NaiveTime;
use chrono_tz::Tz;
use serde::Serialize;
use valka::{
    maintenance::housekeeping::Housekeeping,
    models::prelude::*,
    queue::{
        outbox::{self, Job},
        schedule::Every,
    },
    workers::schedule,
};

use crate::support::TestApp;

async fn stored_jobs(app: &TestApp) -> Vec<String> {
    let jobs = outbox::Entity::find().order_by_asc(outbox::Column::Id);
    let jobs = jobs.all(&app.ctx.db).await.unwrap();
    jobs.into_iter().map(|job| job.name).collect()
}

async fn enqueue_in(app: &TestApp, job: &impl Job, wait: TimeDelta) {
    let tx = app.ctx.begin().await.unwrap();
    tx.enqueue_at(job, tx.now + wait).await.unwrap();
    tx.commit().await.unwrap();
}

/// How many jobs there are after the schedule is checked at each time.
async fn counts_at(times: &[&str], every: impl Fn() -> Every) -> Vec<usize> {
    let app = TestApp::new().await;
    let mut counts = Vec::new();
    for time in times {
        app.set_time(time);
        let tx = app.ctx.begin().await.unwrap();
        every()
            .run(&Housekeeping)
            .enqueue_if_due(&tx)
            .await
            .unwrap();
        tx.commit().await.unwrap();
        counts.push(stored_jobs(&app).await.len());
    }
    counts
}

fn daily(hour: u32, minute: u32, zone: Tz) -> Every {
    Every::DayAt(NaiveTime::from_hms_opt(hour, minute, 0).unwrap(), zone)
}

#[tokio::test]
async fn a_job_for_later_runs_at_its_instant_and_is_no_backlog_until_then() {
    let app = TestApp::new().await;
    let backlogs = async || outbox::backlogs(&app.ctx.db, app.ctx.now()).await.unwrap();
    enqueue_in(&app, &Housekeeping, TimeDelta::days(2)).await;

    app.advance(TimeDelta::days(2) - TimeDelta::seconds(1));
    app.run_jobs().await;
    assert_eq!(stored_jobs(&app).await, ["housekeeping"]);
    assert!(backlogs().await.is_empty());

    app.advance(TimeDelta::seconds(1));
    assert_eq!(backlogs().await[0].waiting_since, Some(app.ctx.now()));
    app.run_jobs().await;
    assert!(stored_jobs(&app).await.is_empty());
}

#[tokio::test]
async fn the_listed_jobs_are_added_once_however_many_processes_ask() {
    let app = TestApp::new().await;
    let ask = || schedule::enqueue_due(&app.ctx);

    tokio::try_join!(ask(), ask(), ask()).unwrap();

    assert_eq!(
        stored_jobs(&app).await,
        [
            "housekeeping",
            "forget_chats",
            "upkeep_timetable",
            "check_athletes",
            "remind_of_classes",
            "send_training_reminders"
        ]
    );
}

#[tokio::test]
async fn an_hourly_job_is_added_once_an_hour_also_by_clocks_that_differ() {
    let times = [
        "2026-03-02T15:00:00Z",
        "2026-03-02T15:59:59Z",
        "2026-03-02T16:00:01Z",
        "2026-03-02T15:59:58Z",
        "2026-03-02T16:00:02Z",
        "2026-03-02T21:10:00Z",
    ];
    assert_eq!(counts_at(&times, || Every::Hour).await, [1, 1, 2, 2, 2, 3]);
}

#[tokio::test]
async fn a_clock_that_was_years_ahead_does_not_stop_the_schedule() {
    let times = ["2036-03-02T15:00:00Z", "2026-03-02T15:01:00Z"];
    assert_eq!(counts_at(&times, || Every::Hour).await, [1, 2]);
}

#[tokio::test]
async fn a_daily_job_is_added_at_its_local_time_and_once_after_a_long_stop() {
    let times = [
        "2026-03-02T08:00:00-03:00",
        "2026-03-03T07:59:00-03:00",
        "2026-03-03T08:00:00-03:00",
        "2026-03-03T23:00:00-03:00",
        "2026-03-09T12:00:00-03:00",
    ];
    let counts = counts_at(&times, || daily(8, 0, Tz::America__Montevideo)).await;
    assert_eq!(counts, [1, 1, 2, 2, 3]);
}

#[tokio::test]
async fn a_daily_job_is_added_once_on_the_days_when_the_clocks_change() {
    // In Madrid 02:30 does not exist on 29 March, and comes twice on 25 October.
    let times = [
        "2026-03-29T01:59:00+01:00",
        "2026-03-29T03:00:00+02:00",
        "2026-10-25T02:30:00+02:00",
        "2026-10-25T02:00:00+01:00",
        "2026-10-25T02:30:00+01:00",
    ];
    let counts = counts_at(&times, || daily(2, 30, Tz::Europe__Madrid)).await;
    assert_eq!(counts, [1, 2, 3, 3, 3]);
}

#[derive(Serialize)]
struct Reminder(Uuid);

impl Job for Reminder {
    const NAME: &'static str = "reminder";

    fn member_id(&self) -> Option<Uuid> {
        Some(self.0)
    }
}

#[tokio::test]
async fn the_dashboard_waits_for_points_and_badges_and_for_no_other_job() {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 1, 2).await, app.member("Ana").await);
    enqueue_in(&app, &Reminder(ana.id), TimeDelta::days(1)).await;
    assert_eq!(ana.dashboard().await["settling"], false);

    ana.complete(ana.enrol(&program).await, program.sessions[0])
        .await;
    assert_eq!(ana.dashboard().await["settling"], true);

    app.run_jobs().await;
    assert_eq!(ana.dashboard().await["settling"], false);
}
