//! A class's roll, and one phone's changes to it.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;
use valka_domain::{
    board::{SeenRecord, SeenStep},
    record::Unit,
    roll::{MAX_CHANGES, Outcome, RollClock},
    workout::{AmrapScore, TrainedSet},
};

use super::RollClass;
use crate::{
    error::{Error, Result},
    models::{
        attendances::{AthleteChanges, Refusal, SentConfirmation, SentResult, SentRoll, Tap},
        classes::Class,
    },
    queries::class_mode,
};

/// Every coach's changes, merged. Its times are by the server's clock.
#[derive(Serialize, JsonSchema, TS)]
pub struct Roll {
    /// Only those whom someone tapped.
    pub marks: Vec<RollMark>,
    pub guests: Vec<RollGuest>,
    /// Oldest first, without those that were removed.
    pub results: Vec<LoggedResult>,
    pub confirmations: Vec<SeenConfirmation>,
}

#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct RollMark {
    pub member_id: Uuid,
    pub is_present: bool,
    /// The time of the tap.
    pub at: DateTime<Utc>,
}

/// Someone with no account. The name tells them apart, whatever its case and accents.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct RollGuest {
    pub name: String,
    pub is_present: bool,
    pub at: DateTime<Utc>,
}

/// One set, several, or an AMRAP with its sets.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct RollResult {
    /// Made by the phone. Sending it with a later `at` corrects the result.
    pub id: Uuid,
    pub member_id: Uuid,
    /// With no sets and no score, the result is removed.
    pub sets: Vec<TrainedSet>,
    #[ts(optional = nullable)]
    pub score: Option<AmrapScore>,
    pub at: DateTime<Utc>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct LoggedResult {
    #[serde(flatten)]
    pub result: RollResult,
    /// Null once that account is deleted.
    pub coach_name: Option<String>,
}

/// A ladder's step or a record that the coach saw. It has one of the two.
#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields = nullable)]
pub struct RollConfirmation {
    /// Made by the phone, to tell which one a problem is about.
    pub id: Uuid,
    pub member_id: Uuid,
    pub step: Option<SeenStep>,
    pub record: Option<SeenRecord>,
    pub at: DateTime<Utc>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct SeenConfirmation {
    pub member_id: Uuid,
    /// The step's name, or the record's exercise.
    pub name: String,
    /// Of a step.
    pub ladder_id: Option<i64>,
    /// Of a record, like `unit`.
    pub value: Option<f64>,
    pub unit: Option<Unit>,
}

/// What changed on one phone. Whatever it leaves out stays as it is, so an empty one only reads.
#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields = nullable)]
pub struct RollChanges {
    /// The phone's clock as it sends this, anew on each try. A wrong clock is corrected by it.
    pub sent_at: DateTime<Utc>,
    /// The class's start as the phone had it, in case the class has been moved since.
    pub starts_at: Option<DateTime<Utc>>,
    /// Up to 500, like each of the other lists.
    pub marks: Option<Vec<RollMark>>,
    pub guests: Option<Vec<RollGuest>>,
    pub results: Option<Vec<RollResult>>,
    pub confirmations: Option<Vec<RollConfirmation>>,
}

/// Everything that was sent is settled: it is in `roll`, lost to a later tap, or in `problems`.
#[derive(Serialize, JsonSchema, TS)]
pub struct RollReceipt {
    /// `roll` holds every change stored before it.
    pub read_at: DateTime<Utc>,
    pub class: RollClass,
    pub roll: Roll,
    pub problems: Vec<RollProblem>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct RollProblem {
    /// A mark's `member_id`, a guest's `name`, or the `id` of a result or a confirmation.
    pub key: String,
    /// In Spanish. It says whom it is about, when that is known.
    pub message: String,
}

impl From<class_mode::Roll> for Roll {
    fn from(roll: class_mode::Roll) -> Self {
        let marks = roll.marks.into_iter().map(|mark| RollMark {
            member_id: mark.member_id,
            is_present: mark.is_present,
            // Any tap is later than none.
            at: mark.marked_at.unwrap_or_default(),
        });
        let guests = roll.guests.into_iter().map(|guest| RollGuest {
            name: guest.name,
            is_present: guest.is_present,
            at: guest.marked_at,
        });
        let results = (roll.results.into_iter()).map(|(row, coach_name)| LoggedResult {
            result: RollResult {
                id: row.client_id,
                member_id: row.member_id,
                sets: row.sets.0,
                score: row.scores.0.into_iter().next(),
                at: row.logged_at,
            },
            coach_name,
        });
        let steps = roll.steps.into_iter().map(|row| SeenConfirmation {
            member_id: row.member_id,
            name: row.step.0.name,
            ladder_id: Some(row.ladder_id),
            value: None,
            unit: None,
        });
        let records = roll.records.into_iter().map(|row| SeenConfirmation {
            member_id: row.member_id,
            name: row.exercise,
            ladder_id: None,
            value: Some(row.value),
            unit: Some(*row.unit),
        });
        Self {
            marks: marks.collect(),
            guests: guests.collect(),
            results: results.collect(),
            confirmations: steps.chain(records).collect(),
        }
    }
}

impl RollChanges {
    /// Gathers them by athlete. Each item is checked as it is stored.
    pub fn for_class(self, class: &Class, now: DateTime<Utc>) -> Result<SentRoll> {
        let clock = RollClock::new(now, self.sent_at, class.starts_at, self.starts_at);
        let marked = self.marks.iter().flatten().map(|mark| mark.at);
        let logged = self.results.iter().flatten().map(|result| result.at);
        let first_tap = marked.chain(logged).min();
        let clock = first_tap.map_or(clock, |at| clock.nearest_to(at, class.starts_at));
        let tap = |is_present, at| Tap {
            is_present,
            at: clock.time_of(at),
        };
        let mut athletes: BTreeMap<Uuid, AthleteChanges> = BTreeMap::new();
        for mark in bounded("marks", self.marks)? {
            let own = athletes.entry(mark.member_id).or_default();
            own.taps.push(tap(mark.is_present, mark.at));
        }
        for result in bounded("results", self.results)? {
            let own = athletes.entry(result.member_id).or_default();
            own.results.push(SentResult {
                id: result.id,
                outcome: Outcome::new(result.sets, Vec::from_iter(result.score)),
                at: clock.time_of(result.at),
            });
        }
        for seen in bounded("confirmations", self.confirmations)? {
            let own = athletes.entry(seen.member_id).or_default();
            own.confirmations.push(SentConfirmation {
                id: seen.id,
                step: seen.step,
                record: seen.record,
                at: clock.time_of(seen.at),
            });
        }
        let guests = bounded("guests", self.guests)?.into_iter();
        let guests = guests.map(|guest| (guest.name, tap(guest.is_present, guest.at)));
        Ok(SentRoll {
            clock,
            athletes,
            guests: guests.collect(),
        })
    }
}

fn bounded<T>(field: &str, items: Option<Vec<T>>) -> Result<Vec<T>> {
    let items = items.unwrap_or_default();
    if items.len() > MAX_CHANGES {
        let count = items.len();
        let message = format!("Son {count} cambios y el máximo por envío es {MAX_CHANGES}.");
        return Err(Error::invalid(field, message));
    }
    Ok(items)
}

impl From<Refusal> for RollProblem {
    fn from(Refusal { key, message }: Refusal) -> Self {
        Self { key, message }
    }
}
