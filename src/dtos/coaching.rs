//! The coach's view.

use chrono::{DateTime, NaiveDate, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use uuid::Uuid;
use valka_domain::{
    coaching::{Concern, DropOutWeek, WeekAdherence, adherence_percent},
    health::{Flag, Source, Urgency},
    own_training::Swap,
    survey::LeaveReason,
};

use crate::{models::members::Member, queries::coaching};

typescript![CoachView];

#[derive(Serialize, JsonSchema, TS)]
pub struct CoachView {
    pub concerns: Concerns,
    pub adherence: AdherencePage,
    pub drop_outs: Vec<ProgramDropOuts>,
    /// The newest 50 that are in force, and the newest 50 of one day in the last two weeks.
    pub swaps: Vec<AthleteSwap>,
}

impl From<coaching::CoachOverview> for CoachView {
    fn from(overview: coaching::CoachOverview) -> Self {
        let findings = overview.findings;
        Self {
            concerns: Concerns::new(findings.at_risk, findings.at_risk_count),
            adherence: overview.adherence.into(),
            drop_outs: findings.drop_outs.into_iter().map(Into::into).collect(),
            swaps: overview.swaps.into_iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct CoachedAthlete {
    pub id: Uuid,
    pub display_name: String,
    pub photo_url: Option<String>,
    pub program_name: Option<String>,
}

impl CoachedAthlete {
    pub fn new(member: Member, program_name: Option<String>) -> Self {
        Self {
            id: member.id,
            display_name: member.display_name,
            photo_url: member.photo_url,
            program_name,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct AthleteSwap {
    pub athlete_id: Uuid,
    pub athlete_name: String,
    pub swap: Swap,
    /// The program of a lasting swap, or the workout of one for a day.
    pub made_in: String,
    pub made_at: DateTime<Utc>,
}

impl From<coaching::AthleteSwap> for AthleteSwap {
    fn from(found: coaching::AthleteSwap) -> Self {
        Self {
            athlete_id: found.member.id,
            athlete_name: found.member.display_name,
            swap: found.swap,
            made_in: found.made_in,
            made_at: found.made_at,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Concerns {
    /// The hundred most pressing.
    pub athletes: Vec<AthleteConcerns>,
    pub total: usize,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct AthleteConcerns {
    pub athlete: CoachedAthlete,
    pub concerns: Vec<Concern>,
    /// Goes with the concern about pain.
    pub health: Option<HealthFlag>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct HealthFlag {
    pub urgency: Urgency,
    pub source: Source,
}

impl From<Flag> for HealthFlag {
    fn from(flag: Flag) -> Self {
        Self {
            urgency: flag.urgency,
            source: flag.source,
        }
    }
}

impl Concerns {
    fn new(most_pressing: Vec<coaching::AtRiskAthlete>, total: usize) -> Self {
        let athletes = most_pressing.into_iter().map(|found| AthleteConcerns {
            athlete: CoachedAthlete::new(found.member, found.program_name),
            concerns: found.concerns,
            health: found.flag.map(Into::into),
        });
        Self {
            athletes: athletes.collect(),
            total,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct AdherencePage {
    /// Oldest first; the last is this week's.
    pub mondays: Vec<NaiveDate>,
    pub athletes: Vec<AthleteAdherence>,
    pub has_more: bool,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct AthleteAdherence {
    pub athlete: CoachedAthlete,
    /// One for each Monday.
    pub weeks: Vec<WeekAdherence>,
    pub percent: Option<u32>,
}

impl From<coaching::Adherence> for AdherencePage {
    fn from(page: coaching::Adherence) -> Self {
        let athletes = page.athletes.into_iter().map(|row| AthleteAdherence {
            athlete: CoachedAthlete::new(row.member, row.program_name),
            percent: adherence_percent(&row.weeks),
            weeks: row.weeks,
        });
        Self {
            mondays: page.mondays,
            athletes: athletes.collect(),
            has_more: page.has_more,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ProgramDropOuts {
    pub program_id: i64,
    pub program_name: String,
    pub started_count: usize,
    pub finished_count: usize,
    pub weeks: Vec<DropOutWeek>,
    /// Most given first.
    pub reasons: Vec<GivenReason>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct GivenReason {
    pub reason: LeaveReason,
    pub count: i64,
}

impl From<coaching::ProgramDropOuts> for ProgramDropOuts {
    fn from(coaching::ProgramDropOuts { program, counts }: coaching::ProgramDropOuts) -> Self {
        let reasons =
            (counts.reasons.into_iter()).map(|(reason, count)| GivenReason { reason, count });
        Self {
            program_id: program.id,
            program_name: program.name,
            started_count: counts.started,
            finished_count: counts.finished,
            weeks: counts.weeks,
            reasons: reasons.collect(),
        }
    }
}
