//! Anonymous counts of what happens on the site.

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::models::events::{Report, SiteEvent};

typescript![NewEvent, EventReport];

#[derive(Deserialize, JsonSchema, TS)]
pub struct NewEvent {
    pub event: SiteEvent,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct EventReport {
    /// Oldest first; the last is today.
    pub days: Vec<NaiveDate>,
    pub series: Vec<EventSeries>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct EventSeries {
    pub event: SiteEvent,
    /// One for each of the report's days.
    pub counts: Vec<i64>,
    pub total: i64,
}

impl From<Report> for EventReport {
    fn from(report: Report) -> Self {
        let series = SiteEvent::ALL.map(|event| {
            let counts = report.counts_of(event);
            EventSeries {
                event,
                total: counts.iter().sum(),
                counts,
            }
        });
        Self {
            days: report.days,
            series: series.into(),
        }
    }
}
