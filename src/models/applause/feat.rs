//! What friends see of each other and can applaud. The records and the steps that a workout
//! brought are part of its feat.

use std::{fmt, str::FromStr};

use sea_orm::sea_query::{Func, Query, SelectStatement};

use crate::models::prelude::*;

/// How far back friends see.
pub const DAYS_SHOWN: u32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FeatKind {
    Completion,
    /// A free one.
    Workout,
    /// A typed one.
    Record,
    /// One that a coach confirmed.
    Step,
}

/// Written `completion-12`, `workout-7`, `record-3` or `step-5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feat {
    pub kind: FeatKind,
    pub id: i64,
}

impl FeatKind {
    pub const ALL: [Self; 4] = [Self::Completion, Self::Workout, Self::Record, Self::Step];

    fn name(self) -> &'static str {
        match self {
            Self::Completion => "completion",
            Self::Workout => "workout",
            Self::Record => "record",
            Self::Step => "step",
        }
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Completion => "sesión",
            Self::Workout => "entrenamiento libre",
            Self::Record => "PR",
            Self::Step => "escalón",
        }
    }

    pub fn time_column(self) -> &'static str {
        match self {
            Self::Completion => "completed_at",
            Self::Workout => "performed_at",
            Self::Record => "created_at",
            Self::Step => "seen_at",
        }
    }

    /// The `id`, `member_id` and time of everyone's recent ones.
    pub fn recent(self, now: DateTime<Utc>) -> SelectStatement {
        use sea_orm::ExprTrait;
        let since = now - TimeDelta::days(DAYS_SHOWN.into());
        // A plain `IS NULL` would lead SQLite to that column's index, and through the whole club.
        let both_unset = |one: &'static str, other: &'static str| {
            Func::coalesce([Expr::col(one), Expr::col(other)]).is_null()
        };
        let mut rows = Query::select();
        rows.columns(["id", "member_id", self.time_column()])
            .and_where(Expr::col(self.time_column()).gte(since));
        match self {
            Self::Completion => rows.from("completions"),
            Self::Workout => {
                (rows.from("workouts")).and_where(both_unset("completion_id", "import_id"))
            }
            // One that is typed now about last year is no news.
            Self::Record => (rows.from("records"))
                .and_where(both_unset("workout_id", "workout_id"))
                .and_where(Expr::col("date").gte(since.date_naive())),
            Self::Step => {
                (rows.from("confirmed_steps")).and_where(Expr::col("withdrawn_at").is_null())
            }
        };
        rows
    }
}

impl Feat {
    pub(super) async fn owner_id(self, tx: &Transaction) -> Result<Uuid> {
        let mut query = self.kind.recent(tx.now);
        query.and_where(sea_orm::ExprTrait::eq(Expr::col("id"), self.id));
        let row = tx.query_one(&query).await?.ok_or_else(gone)?;
        Ok(row.try_get("", "member_id")?)
    }
}

impl fmt::Display for Feat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.kind.name(), self.id)
    }
}

impl FromStr for Feat {
    type Err = Error;

    fn from_str(key: &str) -> Result<Self> {
        let (name, id) = key.split_once('-').ok_or_else(gone)?;
        let kind = FeatKind::ALL.into_iter().find(|kind| kind.name() == name);
        Ok(Self {
            kind: kind.ok_or_else(gone)?,
            id: id.parse().map_err(|_| gone())?,
        })
    }
}

pub(super) fn gone() -> Error {
    Error::not_found("Eso ya no está en la actividad de tus amigos.")
}
