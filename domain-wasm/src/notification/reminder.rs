//! When a member is reminded to train, and when that stops.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, TimeZone, Utc};

/// Reminders stop once the member has not trained for this long after one.
pub const DAYS_UNANSWERED: i64 = 14;
/// A reminder that could not be made this soon after its hour is left out.
pub const LATEST: TimeDelta = TimeDelta::hours(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reminder {
    Usual,
    Last,
}

impl Reminder {
    pub fn title(self) -> &'static str {
        match self {
            Self::Usual => "Hoy toca entrenar",
            Self::Last => "Último recordatorio",
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Usual => "Hoy es uno de tus días de entrenamiento. Tu sesión te espera.",
            Self::Last => {
                "Hoy toca entrenar. Pasaron dos semanas, así que este es el último recordatorio: \
                 vuelven solos cuando entrenes."
            }
        }
    }
}

/// The reminders that a member has had since they last trained.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Run {
    first_day: Option<NaiveDate>,
    is_stopped: bool,
}

impl Run {
    pub fn new(first_day: Option<NaiveDate>, is_stopped: bool) -> Self {
        Self {
            first_day,
            is_stopped,
        }
    }

    /// For someone who was never reminded: stopped, unless they turn out to have trained lately.
    pub fn dormant(today: NaiveDate) -> Self {
        Self::new(Some(today - TimeDelta::days(DAYS_UNANSWERED)), true)
    }

    pub fn first_day(self) -> Option<NaiveDate> {
        self.first_day
    }

    pub fn is_stopped(self) -> bool {
        self.is_stopped
    }

    /// Training on the day of the first reminder, or later, answers them all.
    pub fn after_training(self, last_trained: Option<NaiveDate>) -> Self {
        if last_trained >= self.first_day {
            Self::default()
        } else {
            self
        }
    }

    /// On a training day that is not yet trained.
    pub fn remind(&mut self, today: NaiveDate) -> Option<Reminder> {
        if self.is_stopped {
            return None;
        }
        let first_day = *self.first_day.get_or_insert(today);
        self.is_stopped = (today - first_day).num_days() >= DAYS_UNANSWERED;
        Some(if self.is_stopped {
            Reminder::Last
        } else {
            Reminder::Usual
        })
    }
}

/// The first time after `after` that the zone's clocks reach that hour, once each day.
pub fn next_hour(hour: u32, after: DateTime<Utc>, zone: &impl TimeZone) -> DateTime<Utc> {
    let days = after.with_timezone(zone).date_naive().iter_days().take(3);
    days.filter_map(|day| on_day(day, hour, zone))
        .find(|instant| *instant > after)
        .unwrap_or(after + TimeDelta::days(1))
}

/// An hour that the clocks skip is the one that they jump to. Of one that comes twice, the first.
fn on_day(day: NaiveDate, hour: u32, zone: &impl TimeZone) -> Option<DateTime<Utc>> {
    let local = day.and_time(NaiveTime::from_hms_opt(hour, 0, 0)?);
    let later = (0..=4).map(|halves| local + TimeDelta::minutes(30 * halves));
    let mut instants = later.filter_map(|local| zone.from_local_datetime(&local).earliest());
    instants.next().map(|instant| instant.to_utc())
}
