//! The state of the outbox, which is the same from every process.

use std::time::Duration;

use loco_rs::app::AppContext;
use prometheus_client::{
    metrics::{
        family::Family,
        gauge::{ConstGauge, Gauge},
    },
    registry::Registry,
};
use tokio::time::timeout;

use crate::{
    context::ContextExt,
    queue::outbox::{self, Backlog, Lane},
};

/// The other metrics are most wanted when the database is stuck.
const WAIT_LIMIT: Duration = Duration::from_secs(3);

pub async fn register(ctx: &AppContext, registry: &mut Registry) {
    let answer = timeout(WAIT_LIMIT, outbox::backlogs(&ctx.db, ctx.now())).await;
    let backlogs = answer.ok().and_then(Result::ok);
    registry.register(
        "valka_database_up",
        "Whether the database answered for this report",
        ConstGauge::new(i64::from(backlogs.is_some())),
    );
    let Some(backlogs) = backlogs else { return };

    let mut by_lane = |name: &str, help: &str, value: &dyn Fn(&Backlog) -> i64| {
        let gauges = Family::<[(&str, &str); 1], Gauge>::default();
        for lane in Lane::ALL {
            let backlog = backlogs.iter().find(|backlog| *backlog.lane == lane);
            gauges
                .get_or_create(&[("lane", lane.name())])
                .set(backlog.map_or(0, value));
        }
        registry.register(name, help, gauges);
    };
    by_lane(
        "valka_jobs_waiting",
        "Jobs that are due, running or between two tries",
        &|lane| lane.waiting,
    );
    by_lane("valka_jobs_failed", "Jobs that were given up on", &|lane| {
        lane.given_up
    });
    by_lane(
        "valka_jobs_oldest_waiting_seconds",
        "Age of the oldest waiting job",
        &|lane| {
            lane.waiting_since
                .map_or(0, |since| (ctx.now() - since).num_seconds())
        },
    );
}
