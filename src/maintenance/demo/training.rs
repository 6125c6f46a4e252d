//! One made-up athlete's past: programs finished or left, and one under way.

use rand::{Rng, SeedableRng, rngs::StdRng};
use valka_domain::{
    schedule::TrainingDays,
    survey::{LeaveReason, TrainingGoal},
};

use crate::models::{
    attempts::Attempt, completions, leave_surveys, points, prelude::*,
    prescriptions::PrescribedSession, programs::Program,
};

const SESSIONS_A_WEEK: u32 = 3;
const CHANCE_OF_MISSING_A_DAY: f64 = 0.1;
const CHANCE_OF_LEAVING: f64 = 0.2;

/// The attempt under way, and the sessions that it has left.
pub struct OngoingAttempt {
    pub attempt: Attempt,
    pub session_ids: Vec<i64>,
}

pub(super) struct Trainee<'a> {
    member: &'a Member,
    dice: StdRng,
    /// When each session still to be stored was done, oldest first.
    times: Vec<DateTime<Utc>>,
}

impl<'a> Trainee<'a> {
    pub fn new(member: &'a Member, seed: u64, sessions: usize, now: DateTime<Utc>) -> Self {
        let mut dice = StdRng::seed_from_u64(seed);
        let latest = now - TimeDelta::minutes(dice.random_range(60..24 * 60));
        let days = TrainingDays::preset(SESSIONS_A_WEEK);
        let mut times: Vec<_> = (0..)
            .map(|ago| latest - TimeDelta::days(ago))
            .filter(|time| days.includes(member.date_at(*time)))
            .filter(|_| !dice.random_bool(CHANCE_OF_MISSING_A_DAY))
            .take(sessions)
            .collect();
        times.reverse();
        Self {
            member,
            dice,
            times,
        }
    }

    /// It moves the transaction's time through the past, and leaves it as it was.
    pub async fn train(
        mut self,
        tx: &mut Transaction,
        programs: &[(Program, Vec<PrescribedSession>)],
    ) -> Result<OngoingAttempt> {
        let today = tx.now;
        let mut turn = self.dice.random_range(0..programs.len());
        loop {
            let (program, sessions) = &programs[turn % programs.len()];
            tx.now = *self.times.first().unwrap_or(&today) - TimeDelta::minutes(30);
            let days = TrainingDays::preset(SESSIONS_A_WEEK);
            let attempt = self.member.enrol(tx, program.id, days).await?.attempt;

            let whole = sessions
                .len()
                .min(program.length().total_sessions().max(1) as usize);
            let leaves = self.dice.random_bool(CHANCE_OF_LEAVING);
            let planned = if leaves {
                self.dice.random_range(1..=whole)
            } else {
                whole
            };
            let done = planned.min(self.times.len());
            self.complete(tx, &attempt, &sessions[..done]).await?;
            if done < planned {
                tx.now = today;
                points::award_all(tx, self.member).await?;
                let session_ids = sessions[done..]
                    .iter()
                    .map(|session| session.session_id)
                    .collect();
                return Ok(OngoingAttempt {
                    attempt,
                    session_ids,
                });
            }
            let ended = attempt.standing(tx).await?.end(tx).await?.attempt;
            if !ended.is_completed() {
                survey(&ended, tx.now).insert(&*tx).await?;
            }
            turn += 1;
        }
    }

    async fn complete(
        &mut self,
        tx: &mut Transaction,
        attempt: &Attempt,
        sessions: &[PrescribedSession],
    ) -> Result<()> {
        let mut rows = Vec::new();
        for (session, time) in sessions.iter().zip(self.times.drain(..sessions.len())) {
            tx.now = time;
            rows.push(completions::ActiveModel {
                id: NotSet,
                attempt_id: Set(attempt.id),
                member_id: Set(self.member.id),
                session_id: Set(session.session_id),
                session_title: Set(session.title.clone()),
                week_label: Set(session.week_label.clone()),
                prescription_id: Set(session.prescription_id),
                rpe: Set(self.dice.random_range(5..=9).into()),
                notes: Set(None),
                completed_at: Set(time),
                completed_on: Set(self.member.date_at(time)),
                report_keys: Set(None),
            });
        }
        if !rows.is_empty() {
            let insert = completions::Entity::insert_many(rows);
            insert.exec_without_returning(&*tx).await?;
        }
        Ok(())
    }
}

/// Stored as a row, because answering would leave a job to read its comments.
fn survey(attempt: &Attempt, now: DateTime<Utc>) -> leave_surveys::ActiveModel {
    leave_surveys::ActiveModel {
        id: NotSet,
        attempt_id: Set(attempt.id),
        member_id: Set(attempt.member_id),
        program_id: Set(attempt.program_id),
        reason: Set(Coded(LeaveReason::NoTiempo)),
        goal: Set(Coded(TrainingGoal::Fuerza)),
        recommend: Set(true),
        comments: Set(None),
        created_at: Set(now),
    }
}
