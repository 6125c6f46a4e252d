//! Jobs that recur. However many processes ask, each is added once in each minute, hour or day.
//!
//! Loco's scheduler starts a new process for each job, and does so on every machine.

use chrono::{NaiveTime, Timelike};
use chrono_tz::Tz;

use super::outbox::{self, Job, Lane};
use crate::db::{prelude::*, shared_values};

pub enum Every {
    Minute,
    Hour,
    /// At a time of day in a zone.
    DayAt(NaiveTime, Tz),
}

pub struct Recurring {
    every: Every,
    name: &'static str,
    lane: Lane,
    arguments: Json,
}

impl Every {
    pub fn run<J: Job>(self, job: &J) -> Recurring {
        Recurring {
            every: self,
            name: J::NAME,
            lane: J::LANE,
            arguments: serde_json::to_value(job).expect("a job is plain data"),
        }
    }

    /// The names of the period that `now` is in, and of the next.
    fn periods(&self, now: DateTime<Utc>) -> [String; 2] {
        let (time, length, format) = match self {
            Self::Minute => (now.naive_utc(), TimeDelta::minutes(1), "%Y-%m-%dT%H:%M"),
            Self::Hour => (now.naive_utc(), TimeDelta::hours(1), "%Y-%m-%dT%H"),
            Self::DayAt(start, zone) => {
                let start = TimeDelta::seconds(start.num_seconds_from_midnight().into());
                let local = now.with_timezone(zone).naive_local();
                (local - start, TimeDelta::days(1), "%Y-%m-%d")
            }
        };
        [time, time + length].map(|time| time.format(format).to_string())
    }
}

impl Recurring {
    /// After a stop it is added once, however many periods went by.
    pub async fn enqueue_if_due(self, tx: &Transaction) -> Result<()> {
        // The next period counts as this one, or two clocks that differ would each add it again.
        let [current, next] = self.every.periods(tx.now);
        let key = format!("scheduled:{}", self.name);
        if shared_values::set_unless(tx, &key, current.clone(), [current, next]).await? {
            outbox::add(tx, self.name, self.lane, self.arguments, None, tx.now).await?;
        }
        Ok(())
    }
}
