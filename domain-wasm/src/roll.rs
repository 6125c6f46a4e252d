//! The rules by which the rolls of several phones become one.

use std::cmp::Reverse;

use chrono::{DateTime, SubsecRound, TimeDelta, Utc};

use crate::{
    exercise::TrainingRow,
    text::fold,
    validation::{CheckedValue, required_line},
    workout::{AmrapScore, TrainedSet, WarmUp, check_scores, check_trained_sets},
};

/// In each list of one request.
pub const MAX_CHANGES: usize = 500;
/// On one class's roll, present or not.
pub const MAX_MEMBERS: usize = 500;
pub const MAX_GUESTS: usize = 200;
/// Of one member in one class, those that were removed included.
pub const MAX_RESULTS: usize = 300;
pub const MAX_GUEST_NAME_LENGTH: usize = 80;
/// A guest has no account with which to delete their name.
pub const GUEST_RETENTION_DAYS: u32 = 90;

/// A smaller difference may be only the request's time on the way.
const CLOCK_TOLERANCE: TimeDelta = TimeDelta::minutes(1);
const LONGEST_MOVE: TimeDelta = TimeDelta::days(366);

/// Turns the times of one phone's request into the server's.
#[derive(Debug, Clone, Copy)]
pub struct RollClock {
    now: DateTime<Utc>,
    behind_by: TimeDelta,
    held_at: DateTime<Utc>,
}

impl RollClock {
    /// `sent_at` is the phone's `now`, and `known_start` what it had for the class's `start`.
    pub fn new(
        now: DateTime<Utc>,
        sent_at: DateTime<Utc>,
        start: DateTime<Utc>,
        known_start: Option<DateTime<Utc>>,
    ) -> Self {
        let behind_by = Some(now - sent_at).filter(|gap| gap.abs() > CLOCK_TOLERANCE);
        let known_start = known_start.filter(|known| (start - *known).abs() <= LONGEST_MOVE);
        Self {
            now,
            behind_by: behind_by.unwrap_or_default(),
            held_at: known_start.unwrap_or(start).min(now).trunc_subsecs(6),
        }
    }

    /// A phone that missed a move may have run the class at either start. Its tap tells which.
    #[must_use]
    pub fn nearest_to(mut self, tap: DateTime<Utc>, start: DateTime<Utc>) -> Self {
        let tap = self.time_of(tap);
        if (tap - start).abs() < (tap - self.held_at).abs() {
            self.held_at = start.min(self.now).trunc_subsecs(6);
        }
        self
    }

    /// When the class took place for this phone, however late its roll arrives.
    pub fn held_at(self) -> DateTime<Utc> {
        self.held_at
    }

    /// A time that is impossible even when corrected is taken for the class's start, so that it
    /// cannot outrank every later tap.
    pub fn time_of(self, tap: DateTime<Utc>) -> DateTime<Utc> {
        let possible = self.held_at - LONGEST_MOVE..=self.now + CLOCK_TOLERANCE;
        let corrected = tap.checked_add_signed(self.behind_by);
        let corrected = corrected.filter(|time| possible.contains(time));
        corrected.map_or(self.held_at, |time| time.trunc_subsecs(6))
    }
}

/// The name as it is shown, and the key that tells one guest from another.
pub fn check_guest_name(typed: &str) -> CheckedValue<(String, String)> {
    let name = required_line(typed, MAX_GUEST_NAME_LENGTH, "Falta el nombre.")?;
    let key = fold(&name);
    Ok((name, key))
}

/// Of the ladders, each with the indexes of its rows in a session, the one that the session trains
/// most. Its warm-up counts only when nothing else does. In a tie, the one that comes first.
pub fn day_ladder<'a>(
    rows: &[TrainingRow],
    ladders: impl Iterator<Item = (i64, &'a [usize])>,
) -> Option<i64> {
    let warm_up = WarmUp::of_session(rows);
    let is_work = |index: &&usize| {
        let row = rows.get(**index).and_then(TrainingRow::as_exercise);
        row.is_some_and(|row| !warm_up.includes(&row.name))
    };
    let trained = ladders.filter(|(_, own)| !own.is_empty());
    let most = trained.min_by_key(|(_, own)| {
        let work = || own.iter().filter(is_work);
        (Reverse(work().count()), work().next().copied(), own[0])
    });
    most.map(|(id, _)| id)
}

/// What one result holds. An empty one is a result that was removed.
#[derive(Debug, Default, Clone, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    pub sets: Vec<TrainedSet>,
    pub scores: Vec<AmrapScore>,
}

impl Outcome {
    pub fn new(sets: Vec<TrainedSet>, scores: Vec<AmrapScore>) -> Self {
        Self { sets, scores }
    }

    pub fn check(self) -> CheckedValue<Self> {
        Ok(Self {
            sets: check_trained_sets(self.sets)?,
            scores: check_scores(self.scores)?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.sets.is_empty() && self.scores.is_empty()
    }

    /// A whole workout with `new` in the place of its part `old`. `None` when it no longer holds
    /// that part, because its athlete has corrected it.
    pub fn replacing(&self, old: &Self, new: &Self) -> Option<Self> {
        Some(Self {
            sets: replace(&self.sets, &old.sets, &new.sets)?,
            scores: replace(&self.scores, &old.scores, &new.scores)?,
        })
    }
}

impl FromIterator<Outcome> for Outcome {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        let mut whole = Self::default();
        for part in parts {
            whole.sets.extend(part.sets);
            whole.scores.extend(part.scores);
        }
        whole
    }
}

fn replace<T: Clone + PartialEq>(whole: &[T], old: &[T], new: &[T]) -> Option<Vec<T>> {
    let (mut rest, mut place) = (whole.to_vec(), whole.len());
    for item in old {
        let found = rest.iter().position(|other| other == item)?;
        rest.remove(found);
        place = place.min(found);
    }
    rest.splice(place..place, new.iter().cloned());
    Some(rest)
}
