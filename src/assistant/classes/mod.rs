//! The club's coming classes, as the assistant knows them: what the public may, and nobody's name.

mod asking;
mod wording;

use asking::Words;
pub(super) use asking::{Asked, Topic};
use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use chrono_tz::Tz;
use valka_domain::class::local_time;

use super::Question;

/// What a remote back end is given.
const DAYS_FORWARDED: i64 = 14;
const MAX_FORWARDED: usize = 30;

pub struct Timetable {
    /// The club's.
    pub zone: Tz,
    /// Soonest first, the cancelled ones included.
    pub classes: Vec<ComingClass>,
    /// Then it replaces the schedule that the club typed among its details.
    pub has_weekly_classes: bool,
}

pub struct ComingClass {
    pub title: String,
    pub starts_at: DateTime<Utc>,
    pub ends_at: DateTime<Utc>,
    pub place: String,
    pub is_cancelled: bool,
    /// Only a ready-made one, because a typed reason may name someone.
    pub reason: Option<&'static str>,
    /// For members.
    pub path: String,
}

impl Question {
    /// After one about classes, `¿y el sábado?` keeps its topic and `¿a qué hora?` its day.
    pub(super) fn about_classes(&self) -> Option<Asked> {
        let topic_of = |words: &Words| words.topic(&self.library, &self.timetable.classes);
        let words = Words::of(&self.message);
        let earlier = (self.history.last()).map(|exchange| Words::of(&exchange.message));
        let earlier_topic = || {
            let said = self.history.iter().rev();
            let mut said = said.map(|exchange| Words::of(&exchange.message));
            let last = said.find(|words| topic_of(words).is_some() || !words.names_only_a_time());
            topic_of(&last?)
        };
        let topic = match topic_of(&words) {
            None if words.names_only_a_time() => earlier_topic()?,
            topic => topic?,
        };
        let mut days = words.days(self.today());
        if days.is_empty() && words.leans_on_the_last() && earlier_topic().is_some() {
            days = earlier.map_or(days, |earlier| earlier.days(self.today()));
        }
        Some(Asked { topic, days })
    }

    pub(super) fn forwarded_classes(&self) -> impl Iterator<Item = &ComingClass> {
        let until = self.asked_at + TimeDelta::days(DAYS_FORWARDED);
        let soon = (self.timetable.classes.iter()).take_while(move |class| class.starts_at < until);
        soon.take(MAX_FORWARDED)
    }

    /// At the club.
    pub(super) fn today(&self) -> NaiveDate {
        local_time(self.asked_at, &self.timetable.zone).date()
    }

    fn day_of(&self, class: &ComingClass) -> NaiveDate {
        local_time(class.starts_at, &self.timetable.zone).date()
    }
}
