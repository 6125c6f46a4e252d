//! The weekdays on which a member trains, and how they change over an attempt.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::validation::CheckedValue;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Weekday {
    Mon,
    Tue,
    Wed,
    Thu,
    Fri,
    Sat,
    Sun,
}

impl Weekday {
    pub const ALL: [Self; 7] = [
        Self::Mon,
        Self::Tue,
        Self::Wed,
        Self::Thu,
        Self::Fri,
        Self::Sat,
        Self::Sun,
    ];
    const CODES: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

    pub fn label(self) -> &'static str {
        [
            "Lunes",
            "Martes",
            "Miércoles",
            "Jueves",
            "Viernes",
            "Sábado",
            "Domingo",
        ][self as usize]
    }

    pub fn of(date: NaiveDate) -> Self {
        Self::ALL[date.weekday().num_days_from_monday() as usize]
    }

    fn parse(code: &str) -> CheckedValue<Self> {
        let position = Self::CODES.iter().position(|known| *known == code);
        position.map(|index| Self::ALL[index]).ok_or_else(|| {
            format!(
                "Hay un día de la semana desconocido. Usá: {}.",
                Self::CODES.join(", ")
            )
        })
    }
}

/// One to seven different weekdays, Monday first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TrainingDays(Vec<Weekday>);

impl TrainingDays {
    pub fn parse(codes: &[impl AsRef<str>]) -> CheckedValue<Self> {
        let chosen = codes.iter().map(|code| Weekday::parse(code.as_ref()));
        let chosen = chosen.collect::<CheckedValue<Vec<_>>>()?;
        if chosen.is_empty() {
            return Err("Selecciona al menos un día".to_owned());
        }
        Ok(Self(
            Weekday::ALL
                .into_iter()
                .filter(|day| chosen.contains(day))
                .collect(),
        ))
    }

    /// The days proposed for so many sessions a week.
    pub fn preset(sessions_per_week: u32) -> Self {
        use Weekday::{Fri, Mon, Thu, Tue, Wed};
        Self(match sessions_per_week {
            0..=2 => vec![Mon, Thu],
            3 => vec![Mon, Wed, Fri],
            4 => vec![Mon, Tue, Thu, Fri],
            5.. => vec![Mon, Tue, Wed, Thu, Fri],
        })
    }

    pub fn includes(&self, date: NaiveDate) -> bool {
        self.0.contains(&Weekday::of(date))
    }

    pub fn weekdays(&self) -> &[Weekday] {
        &self.0
    }
}

/// An attempt's training days through time. A change never rewrites which past days were due.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    days: TrainingDays,
    /// Oldest first.
    earlier: Vec<EarlierDays>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct EarlierDays {
    days: TrainingDays,
    replaced_on: NaiveDate,
}

impl Schedule {
    pub fn new(days: TrainingDays) -> Self {
        Self {
            days,
            earlier: Vec::new(),
        }
    }

    pub fn current(&self) -> &TrainingDays {
        &self.days
    }

    pub fn days_on(&self, date: NaiveDate) -> &TrainingDays {
        let in_force = self
            .earlier
            .iter()
            .find(|earlier| date < earlier.replaced_on);
        in_force.map_or(&self.days, |earlier| &earlier.days)
    }

    /// The new days hold from `today` on.
    pub fn change(&mut self, days: TrainingDays, today: NaiveDate) {
        let replaced = std::mem::replace(&mut self.days, days);
        let changed_today = self
            .earlier
            .last()
            .is_some_and(|last| last.replaced_on >= today);
        if replaced != self.days && !changed_today {
            self.earlier.push(EarlierDays {
                days: replaced,
                replaced_on: today,
            });
        }
    }
}
