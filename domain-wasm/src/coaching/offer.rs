//! The days on which an athlete had a session to do. Nobody misses one of the others.

use chrono::NaiveDate;

/// The time during which one written session was there for one athlete.
#[derive(Debug, Clone, Copy)]
pub struct Offer {
    /// `None` when it came with the program. It may have been written at night, so it counts from
    /// the next day.
    pub written_on: Option<NaiveDate>,
    /// The day on which the athlete did it, or the coach deleted or emptied it.
    pub last_day: Option<NaiveDate>,
}

/// All those of one attempt.
#[derive(Debug, Default, Clone)]
pub struct Offers(pub Vec<Offer>);

impl Offers {
    pub fn cover(&self, day: NaiveDate) -> bool {
        // The latest are the likeliest to be open.
        self.0.iter().rev().any(|offer| {
            offer.written_on.is_none_or(|written| written < day)
                && offer.last_day.is_none_or(|last| day <= last)
        })
    }

    /// The latest day from `last_seen` on with nothing to do, or else `last_seen`. An absence is
    /// counted from there.
    pub fn absent_since(&self, last_seen: NaiveDate, today: NaiveDate) -> NaiveDate {
        std::iter::successors(Some(today), NaiveDate::pred_opt)
            .take_while(|day| *day > last_seen)
            .find(|day| !self.cover(*day))
            .unwrap_or(last_seen)
    }
}
