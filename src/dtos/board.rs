//! Confirmations, and the club's board. The board gives nobody's id.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use valka_domain::{
    board::{SeenRecord, SeenStep},
    record::Unit,
};

use crate::{
    models::confirmations::{records, steps},
    queries::board::{self, Person, Place, Signed, Subject},
};

typescript![Board, Confirmations, SeenRecord, SeenStep];

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct BoardQuery {
    /// The `next` of the page before.
    pub from: u32,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Board {
    /// Whether others see the viewer on it.
    pub appears: bool,
    /// Until a guardian consents, a minor is neither shown nor shown anyone.
    pub lacks_consent: bool,
    /// The ladders, and then the exercises by name.
    pub tables: Vec<BoardTable>,
    pub next: Option<usize>,
}

impl From<board::Board> for Board {
    fn from(found: board::Board) -> Self {
        Self {
            appears: found.appears,
            lacks_consent: found.lacks_consent,
            tables: found.tables.into_iter().map(Into::into).collect(),
            next: found.next,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct BoardTable {
    pub key: String,
    pub title: String,
    /// Null for a ladder.
    pub unit: Option<Unit>,
    /// Null for an exercise.
    pub steps_count: Option<usize>,
    pub places: Vec<BoardPlace>,
    pub has_more: bool,
    /// Where the viewer stands, or would if they appeared, when that is not among `places`.
    pub own: Option<BoardPlace>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct BoardPlace {
    /// Equal values share one.
    pub rank: usize,
    pub name: String,
    pub photo_url: Option<String>,
    pub is_viewer: bool,
    /// A record's value, or a step's number from 1.
    pub value: f64,
    pub step_name: Option<String>,
    pub seen_at: DateTime<Utc>,
}

impl From<board::Table> for BoardTable {
    fn from(table: board::Table) -> Self {
        let (title, unit, steps) = match &table.subject {
            Subject::Ladder(stored) => (&stored.ladder.name, None, Some(&stored.ladder.steps)),
            Subject::Exercise(exercise, unit) => (&exercise.name, Some(*unit), None),
        };
        let shaped = |(place, person): (Place, Person)| {
            let step = steps.and_then(|steps| steps.get(place.score as usize));
            BoardPlace {
                rank: place.rank,
                name: person.name,
                photo_url: person.photo_url,
                is_viewer: person.is_viewer,
                value: place.score + if steps.is_some() { 1.0 } else { 0.0 },
                step_name: step.map(|step| step.name.clone()),
                seen_at: place.seen_at,
            }
        };
        Self {
            key: table.subject.key(),
            title: title.clone(),
            unit,
            steps_count: steps.map(Vec::len),
            places: table.places.into_iter().map(shaped).collect(),
            has_more: table.has_more,
            own: table.own.map(shaped),
        }
    }
}

/// Who saw it, and when.
#[derive(Serialize, JsonSchema, TS)]
pub struct CoachSeal {
    /// The confirmation's.
    pub id: i64,
    /// Null once their account is deleted.
    pub coach_name: Option<String>,
    pub seen_at: DateTime<Utc>,
}

impl From<&Signed<steps::ConfirmedStep>> for CoachSeal {
    fn from(signed: &Signed<steps::ConfirmedStep>) -> Self {
        Self {
            id: signed.row.id,
            coach_name: signed.coach_name.clone(),
            seen_at: signed.row.seen_at,
        }
    }
}

/// One athlete's, newest first.
#[derive(Serialize, JsonSchema, TS)]
pub struct Confirmations {
    pub records: Vec<ConfirmedRecord>,
    pub steps: Vec<ConfirmedStep>,
}

impl From<board::Confirmations> for Confirmations {
    fn from(found: board::Confirmations) -> Self {
        Self {
            records: found.records.into_iter().map(Into::into).collect(),
            steps: found.steps.into_iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ConfirmedRecord {
    #[serde(flatten)]
    pub seal: CoachSeal,
    #[serde(rename = "type")]
    pub exercise: String,
    pub exercise_id: i64,
    pub value: f64,
    pub unit: Unit,
}

impl From<Signed<records::ConfirmedRecord>> for ConfirmedRecord {
    fn from(Signed { row, coach_name }: Signed<records::ConfirmedRecord>) -> Self {
        Self {
            seal: CoachSeal {
                id: row.id,
                coach_name,
                seen_at: row.seen_at,
            },
            exercise: row.exercise,
            exercise_id: row.exercise_id,
            value: row.value,
            unit: *row.unit,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ConfirmedStep {
    #[serde(flatten)]
    pub seal: CoachSeal,
    pub ladder_id: i64,
    /// As it was when the coach saw it.
    pub name: String,
    pub criterion_label: String,
    /// False while the ladder has no such step, or it asks for more.
    pub counts: bool,
}

impl From<Signed<steps::ConfirmedStep>> for ConfirmedStep {
    fn from(signed: Signed<steps::ConfirmedStep>) -> Self {
        Self {
            seal: (&signed).into(),
            ladder_id: signed.row.ladder_id,
            criterion_label: signed.row.step.criterion.label(),
            counts: signed.row.position.is_some(),
            name: signed.row.step.0.name,
        }
    }
}
