//! A member's attempts and training days, from which streaks and badges are worked out.

use std::collections::BTreeSet;

use valka_domain::{
    badge::Milestones,
    progress::{self, Commitment},
};

use super::Attempt;
use crate::{
    db::columns::CommaSeparated,
    models::{attendances, completions, prelude::*, workouts},
};

pub struct History {
    member: Member,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    pub trained_days: BTreeSet<NaiveDate>,
    pub sessions: u32,
}

impl Member {
    pub async fn history(&self, db: &impl ConnectionTrait) -> Result<History> {
        let own = completions::Entity::find().filter(completions::Column::MemberId.eq(self.id));
        let days = CommaSeparated::select(db, own, completions::Column::CompletedOn).await?;
        let mut others: Vec<NaiveDate> =
            CommaSeparated::select(db, self.free_workouts(), workouts::Column::PerformedOn).await?;
        let attended = attendances::of_members([self.id]);
        others.extend(
            CommaSeparated::<NaiveDate>::select(db, attended, attendances::Column::AttendedOn)
                .await?,
        );
        Ok(History::new(self, self.attempts(db).await?, days, others))
    }
}

impl History {
    /// `days` has one entry for each completion. `others` are those of free workouts and classes.
    pub fn new(
        member: &Member,
        attempts: Vec<Attempt>,
        days: Vec<NaiveDate>,
        others: Vec<NaiveDate>,
    ) -> Self {
        Self {
            member: member.clone(),
            attempts,
            sessions: days.len() as u32,
            trained_days: days.into_iter().chain(others).collect(),
        }
    }

    pub fn streak(&self, today: NaiveDate) -> u32 {
        progress::streak(&self.commitments(), &self.trained_days, today)
    }

    pub fn finished_programs(&self) -> u32 {
        self.attempts
            .iter()
            .filter(|attempt| attempt.is_completed())
            .count() as u32
    }

    pub fn milestones(&self) -> Milestones {
        let has_perfect_week = self.commitments().iter().any(|commitment| {
            let mut days = self
                .trained_days
                .iter()
                .filter(|day| commitment.covers(**day));
            days.any(|day| {
                progress::is_perfect_week(
                    commitment.schedule.days_on(*day),
                    &self.trained_days,
                    *day,
                )
            })
        });
        Milestones {
            sessions: self.sessions,
            has_perfect_week,
            has_finished_program: self.finished_programs() > 0,
        }
    }

    fn commitments(&self) -> Vec<Commitment<'_>> {
        self.attempts
            .iter()
            .map(|attempt| attempt.commitment(&self.member))
            .collect()
    }
}
