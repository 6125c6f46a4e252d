//! The units that a record is measured in.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(
    Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Kg,
    Reps,
    Seg,
    M,
    Cm,
}

impl Unit {
    pub const ALL: [Self; 5] = [Self::Kg, Self::Reps, Self::Seg, Self::M, Self::Cm];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Kg => "kg",
            Self::Reps => "reps",
            Self::Seg => "seg",
            Self::M => "m",
            Self::Cm => "cm",
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl FromStr for Unit {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|unit| unit.as_str().eq_ignore_ascii_case(typed.trim()));
        found.ok_or_else(|| {
            let allowed = Self::ALL.map(Self::as_str).join(", ");
            format!("Unidad no permitida. Usa: {allowed}")
        })
    }
}
